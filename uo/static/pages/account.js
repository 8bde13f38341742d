/** The account page: saving this browser's record to a file, and loading one. */

import { utcToday } from "../kit/lib/calendar.js";
import { find, html, update } from "../kit/lib/dom.js";
import * as storage from "../kit/lib/storage.js";
import { counted } from "../kit/lib/words.js";
import { handOverTo } from "../kit/records/leaving.js";
import { mergeRecord, recordAsText } from "../kit/records/record-file.js";
import { userId } from "../kit/web/site.js";

const LARGEST_FILE_BYTES = 20_000_000;

/** @type {HTMLInputElement} */
const chooser = find("#load-record");

function save() {
  const href = URL.createObjectURL(new Blob([recordAsText()], { type: "application/json" }));
  html("a", { href, download: "uo-record.json" }).click();
}

/** @param {File} file */
async function load(file) {
  if (file.size > LARGEST_FILE_BYTES) throw new Error("That file is too large to be a record.");
  const added = mergeRecord(await file.text(), find("#record").dataset.today ?? utcToday());
  return `Loaded, with ${counted(added, "solved daily", "solved dailies")} new to this browser.`;
}

async function offerToCarry() {
  const { carryNow, hasGuestPlay } = await import("../kit/records/carrying.js");
  Object.assign(find("#carry-record"), { hidden: !hasGuestPlay(), onclick: carryNow });
}

/** The page that follows a deletion no longer knows whose it was. A refusal comes back here. */
async function watchForDeletion() {
  const { DELETING_KEY } = await import("../kit/records/outbox.js");
  storage.remove(DELETING_KEY);
  const form = find('form[action$="/delete/"]');
  form.addEventListener("answered", () => storage.write(DELETING_KEY, userId));
}

if (userId) {
  offerToCarry();
  watchForDeletion();
}

// The page that follows would do this too, but the connection may drop before it comes.
const signOut = document.querySelector('form[action$="/logout/"]');
signOut?.addEventListener("answered", () => handOverTo(null));
find("#save-record").addEventListener("click", save);
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  const news = await load(file).then(
    (text) => ({ text, class: "notice good" }),
    (error) => ({ text: error.message, class: "notice" }),
  );
  update(find("#record-news"), { ...news, hidden: false });
  chooser.value = "";
  if (userId) offerToCarry();
});
