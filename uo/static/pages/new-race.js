/** Setting up a race, and going to its lobby. */

import { find, update } from "../kit/lib/dom.js";
import { KIND } from "../kit/races/view.js";
import { callTable, failureOf } from "../kit/tables/calls.js";
import { showNotice } from "../kit/web/notice.js";

const form = /** @type {HTMLFormElement} */ (find("#new-race"));
const button = find("button", form);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  update(button, { disabled: true });
  const slot = new FormData(form).get("slot");
  const answer = await callTable(KIND, null, form.action, { invite: true, slot });
  update(button, { disabled: false });
  const failure = failureOf(answer);
  if (failure) showNotice(failure, form);
  else location.assign(answer?.body.url);
});
update(button, { disabled: false });
