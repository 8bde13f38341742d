/** On any page with a form: send it from here, so that a failure leaves all as it was typed. */

import { update } from "../kit/lib/dom.js";
import { clearNotice, OUT_OF_REACH, showNotice } from "../kit/web/notice.js";

const PATIENCE_MILLISECONDS = 30_000;
const UPLOAD_PATIENCE_MILLISECONDS = 300_000;
const TOO_LARGE = "That is too large for this site’s server to take. Try a smaller file.";

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @returns {Promise<{onward: string | null, reason?: string | null}>}
 */
async function post(form, submitter) {
  const fields = new FormData(form, submitter);
  const hasFiles = form.enctype === "multipart/form-data";
  try {
    const response = await fetch(form.getAttribute("action") ?? "", {
      method: "POST",
      headers: { "HX-Request": "true" },
      body: hasFiles ? fields : new URLSearchParams(/** @type {any} */ (fields)),
      signal: AbortSignal.timeout(hasFiles ? UPLOAD_PATIENCE_MILLISECONDS : PATIENCE_MILLISECONDS),
    });
    const reply = new DOMParser().parseFromString(await response.text(), "text/html");
    // A proxy with a limit of its own answers with a page that is not ours.
    const unexplained = response.status === 413 ? TOO_LARGE : null;
    const reason = reply.querySelector(".notice")?.textContent ?? unexplained;
    return { onward: response.headers.get("HX-Redirect"), reason };
  } catch {
    return { onward: null };
  }
}

/**
 * Spare the player an upload that would only be refused.
 * @param {HTMLFormElement} form
 */
function whyNotToSend(form) {
  for (const input of form.querySelectorAll("input")) {
    const megabytes = Number(input.dataset.megabytes);
    if ((input.files?.[0]?.size ?? 0) > megabytes * 2 ** 20) {
      return `That file is too large. It may be ${megabytes} MB at most.`;
    }
  }
  return null;
}

/** @param {string} address */
function load(address) {
  const isFragmentOfThisPage =
    address.includes("#") &&
    new URL(address, location.href).href.split("#")[0] === location.href.split("#")[0];
  location.assign(address);
  if (isFragmentOfThisPage) location.reload();
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.elements.namedItem("form_ticket") || event.defaultPrevented) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const objection = whyNotToSend(form);
  if (objection) return showNotice(objection, form);
  update(form, { "aria-busy": "true" });
  const { onward, reason } = await post(form, event.submitter);
  update(form, { "aria-busy": null });
  if (onward) {
    clearNotice();
    form.dispatchEvent(new Event("answered"));
    load(onward);
  } else {
    showNotice(reason ?? OUT_OF_REACH, form);
  }
});
