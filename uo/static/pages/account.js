/** The account page: saving this browser's record to a file, and loading one. */

import { utcToday } from "../kit/lib/calendar.js";
import { find, html, update } from "../kit/lib/dom.js";
import { counted } from "../kit/lib/words.js";
import { mergeRecord, recordAsText } from "../kit/records/record-file.js";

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
  find("#record").dispatchEvent(new Event("merged"));
});
