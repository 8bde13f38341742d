/** Opening the page's dialogs, one at a time. */

import { find, findAll } from "../lib/dom.js";

/** @returns {HTMLDialogElement[]} */
function openSheets() {
  return findAll("dialog[open]");
}

export function isSheetOpen() {
  return openSheets().length > 0;
}

export function closeSheets() {
  for (const sheet of openSheets()) sheet.close();
}

/** @param {string} id */
export function openSheet(id) {
  closeSheets();
  const sheet = /** @type {HTMLDialogElement} */ (find(`#${id}`));
  if (!("closedBy" in HTMLDialogElement.prototype)) sheet.addEventListener("click", closeIfOutside);
  sheet.showModal();
}

/**
 * Stand in for `closedby="any"`, which Safari lacks. A click on the backdrop is one on the dialog.
 * @this {HTMLDialogElement}
 * @param {MouseEvent} event
 */
function closeIfOutside(event) {
  const { target, clientX: x, clientY: y } = event;
  const { left, top, right, bottom } = this.getBoundingClientRect();
  if (target === this && (x < left || x > right || y < top || y > bottom)) this.close();
}
