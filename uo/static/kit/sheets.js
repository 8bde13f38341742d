/** Opening the page's dialogs, one at a time. */

import { find, findAll } from "./dom.js";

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
  /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();
}
