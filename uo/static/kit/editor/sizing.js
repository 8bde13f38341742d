/** The sheet that changes a board's size. */

import { find, html, update } from "../lib/dom.js";
import { closeSheets, openSheet } from "../web/sheets.js";
import { sidesOf } from "./draft.js";

/** @import { Workshop } from "./workshop.js" */

/**
 * Get the sheet ready, and return what opens it.
 * @param {Workshop} workshop
 */
export function sizeSheet(workshop) {
  const { editor } = workshop.draft;
  /** @type {HTMLSelectElement[]} */
  const [width, height] = [find("#width"), find("#height")];
  for (const select of [width, height]) {
    select.append(...sidesOf(editor).map((side) => html("option", { text: side })));
  }
  if (editor.isSquare) {
    update(find("#width-name"), { text: "Width and height" });
    update(find("#height-field"), { hidden: true });
  }
  find("#size-form").addEventListener("submit", (event) => {
    event.preventDefault();
    closeSheets();
    const [w, h] = [width, editor.isSquare ? width : height].map(({ value }) => Number(value));
    workshop.edit((draft) => draft.resize({ w, h }), `The board is now ${w} by ${h}.`);
  });
  return () => {
    width.value = String(workshop.draft.size.w);
    height.value = String(workshop.draft.size.h);
    openSheet("size");
  };
}
