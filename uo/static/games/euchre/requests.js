/** What every screen does with a button and with the server's answer. */

import { find, findAll } from "../../kit/lib/dom.js";
import { callTable, failureOf } from "../../kit/tables/calls.js";
import { clearNotice, showNotice } from "../../kit/web/notice.js";
import { address } from "../../kit/web/site.js";
import { SLUG } from "./view.js";

/** @import { Answer } from "../../kit/web/api.js" */

/** @param {string} [table] */
export const apiOf = (table) => address(`games/${SLUG}/api/tables/${table ? `${table}/` : ""}`);

/**
 * Heed the buttons of one name. A press is ignored while the last is still being answered.
 * @param {string} action
 * @param {(button: HTMLElement) => unknown} respond
 */
export function onAction(action, respond) {
  let isBusy = false;
  for (const button of findAll(`[data-action=${action}]`)) {
    button.addEventListener("click", async () => {
      if (isBusy) return;
      isBusy = true;
      try {
        await respond(button);
      } finally {
        isBusy = false;
      }
    });
  }
}

/**
 * Return an answer's body, or tell the player why there is none.
 * @param {Answer | null} answer
 */
export function bodyOf(answer) {
  const failure = failureOf(answer);
  if (failure) showNotice(failure, find("main"));
  else clearNotice();
  return failure ? null : answer?.body;
}

/** @param {Answer | null} answer One that names a table. */
export function goToTable(answer) {
  const url = bodyOf(answer)?.url;
  if (url) location.assign(url);
}

/** @param {object} options */
export async function openTable(options) {
  goToTable(await callTable(SLUG, null, apiOf(), options));
}
