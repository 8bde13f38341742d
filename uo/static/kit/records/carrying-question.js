/** Asking someone who has signed in whether this browser's guest was they. */

import { html } from "../lib/dom.js";
import { counted, listed } from "../lib/words.js";

/** Most pages have no sheet, and so no styles for one. */
function loadStyles() {
  const href = new URL("../../css/sheets.css", import.meta.url).href;
  if (document.querySelector('link[href$="/sheets.css"]')) return null;
  const link = document.head.appendChild(html("link", { rel: "stylesheet", href }));
  return new Promise((settle) => Object.assign(link, { onload: settle, onerror: settle }));
}

/**
 * If another sheet takes its place there is no answer, and the next page asks again.
 * @param {import("./guest-history.js").GuestHistory} history
 * @returns {Promise<boolean>}
 */
export async function askToCarry({ finished, unfinished }) {
  const found = listed([
    ...(finished ? [counted(finished, "finished puzzle")] : []),
    ...(unfinished ? [counted(unfinished, "unfinished puzzle")] : []),
  ]);
  const sheet = html(
    "dialog",
    { id: "carry", class: "sheet", "aria-labelledby": "carry-title" },
    html("header", {}, html("h2", { id: "carry-title" }, "Was this you?")),
    html("p", {}, `This browser has ${found} from play as a guest.`),
    html(
      "p",
      { class: "aside" },
      "If it was, your account can take it over, with its streak and best times. ",
      "You can also do that later, from your account page.",
    ),
    html(
      "form",
      { method: "dialog", class: "actions" },
      html("button", { class: "button primary", value: "add" }, "Yes, add it"),
      html("button", { class: "button", value: "leave", autofocus: true }, "No, leave it"),
    ),
  );
  await loadStyles();
  document.body.appendChild(sheet).showModal();
  return new Promise((answer) => {
    sheet.addEventListener("cancel", () => answer(false));
    sheet.addEventListener("close", () => sheet.returnValue && answer(sheet.returnValue === "add"));
  });
}
