/** Binding named actions to the buttons that carry their names, and to keys. */

import { findAll } from "../lib/dom.js";
import { closeSheets, isSheetOpen } from "../web/sheets.js";

/** @typedef {Record<string, () => void>} Actions */

/** @type {Record<string, string>} */
const PLAIN_KEYS = { h: "hint", p: "pause", "?": "keys" };

/** @param {KeyboardEvent} event */
function actionOf(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return PLAIN_KEYS[key];
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** @param {Actions} actions */
export function bindActions(actions) {
  for (const button of findAll("[data-action]")) {
    button.addEventListener("click", () => {
      closeSheets();
      actions[button.dataset.action ?? ""]();
    });
  }
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement;
    const action = typing || event.defaultPrevented || isSheetOpen() ? undefined : actionOf(event);
    if (!action || !actions[action]) return;
    event.preventDefault();
    actions[action]();
  });
}
