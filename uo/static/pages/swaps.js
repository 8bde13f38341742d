/** On any page whose links htmx follows: when one fails, say so, and leave the page as it is. */

import { clearNotice, OUT_OF_REACH, showNotice } from "../kit/web/notice.js";

const FIRST_SERVER_ERROR = 500;

/** @param {Event} event */
function contextOf(event) {
  return /** @type {CustomEvent} */ (event).detail.ctx;
}

document.addEventListener("htmx:before:response", (event) => {
  const { response, sourceElement } = contextOf(event);
  if (response.status < FIRST_SERVER_ERROR) return clearNotice();
  event.preventDefault(); // or htmx would put the new address over the old page
  showNotice(OUT_OF_REACH, sourceElement);
});

document.addEventListener("htmx:error", (event) => {
  const source = contextOf(event)?.sourceElement;
  if (source) showNotice(OUT_OF_REACH, source);
});
