/** The first screen: a new table, or the way back to one. */

import { find } from "../../kit/lib/dom.js";
import * as storage from "../../kit/lib/storage.js";
import { callTable } from "../../kit/tables/calls.js";
import { heldSeats } from "../../kit/tables/tokens.js";
import { drawCard } from "./cards.js";
import { optionsForm, readOptions, showOptions } from "./options.js";
import { apiOf, onAction, openTable } from "./requests.js";
import { keepResult } from "./table.js";
import { SLUG } from "./view.js";

const OPTIONS_KEY = `uo:${SLUG}:options`;
const TABLES_ASKED = 3;
const BEST_HAND = ["JH", "JD", "AH", "KH", "QH"];

export function showStart() {
  find("#fan").append(...BEST_HAND.map(drawCard));
  showOptions(storage.read(OPTIONS_KEY) ?? readOptions());
  optionsForm().addEventListener("change", () => {
    storage.write(OPTIONS_KEY, readOptions());
    showOptions(readOptions());
  });
  onAction("deal", () => openTable(readOptions()));
  onAction("invite", () => openTable({ ...readOptions(), invite: true }));
  offerReturn();
}

/** The server knows an account's table. Only the browser knows a guest's. */
async function offerReturn() {
  /** @type {HTMLAnchorElement} */
  const link = find("#return");
  for (const { table } of heldSeats(SLUG).slice(0, TABLES_ASKED)) {
    if (!link.hidden) return;
    const view = (await callTable(SLUG, table, apiOf(table)))?.body;
    if (!view?.url) continue;
    // The game may have been played out by a stand-in.
    keepResult(view);
    link.href = view.url;
    link.hidden = view.over || view.seat === null;
  }
}
