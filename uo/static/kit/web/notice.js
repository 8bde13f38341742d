/** Telling the player that something failed, without leaving the page. */

import { html } from "../lib/dom.js";

export const OUT_OF_REACH = "The site is out of reach just now. Please try again in a moment.";

export function clearNotice() {
  document.getElementById("refusal")?.remove();
}

/**
 * Show a reason at the top of a form with fields, and otherwise at the foot of the screen.
 * @param {string} text
 * @param {Element} source The form or link that failed.
 */
export function showNotice(text, source) {
  clearNotice();
  const notice = html("p", { id: "refusal", class: "notice", role: "alert", tabindex: -1, text });
  if (source.matches("form.fields")) {
    source.prepend(notice);
    notice.focus();
  } else {
    notice.classList.add("floating");
    (source.closest("dialog, main") ?? document.body).append(notice);
    for (const type of ["pointerdown", "keydown"]) {
      document.addEventListener(type, () => notice.remove(), { once: true });
    }
  }
}
