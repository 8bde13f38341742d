/** The sheet that starts a draft from an uploaded picture. The server only reads its greys. */

import { find, update } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { clearNotice, OUT_OF_REACH, showNotice } from "../web/notice.js";
import { closeSheets } from "../web/sheets.js";
import { address } from "../web/site.js";
import { sizeFor, traced, usualThreshold } from "./tracing.js";

/** @import { Picture } from "./tracing.js" */
/** @import { Workshop } from "./workshop.js" */

const PATIENCE_MILLISECONDS = 120_000;
const TOO_LARGE = 413;

/**
 * @param {File} file
 * @param {DOMStringMap} limit From the file's field.
 * @returns {Promise<Picture | string>} Its greys, or why not.
 */
async function upload(file, { mostBytes, tooLarge = "" }) {
  if (file.size > Number(mostBytes)) return tooLarge;
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(address("make/api/picture/"), {
      method: "POST",
      body: file,
      signal,
    });
    if (response.status === TOO_LARGE && !response.headers.get("Content-Type")?.includes("json")) {
      return "That file is larger than this site’s proxy lets through. Shrink it, and try again.";
    }
    const reply = await response.json();
    return reply.ok ? reply : reply.error;
  } catch {
    return OUT_OF_REACH;
  }
}

/** @param {Workshop} workshop */
export function setUpPictureSheet(workshop) {
  const form = find("#picture-form");
  /** @type {HTMLInputElement[]} */
  const [chooser, side, threshold, inverse] = [
    find("#picture-file"),
    find("#picture-side"),
    find("#picture-threshold"),
    find("#picture-inverse"),
  ];
  /** @type {Picture | null} */
  let picture = null;

  /** @param {Picture} from */
  function trace(from) {
    const size = sizeFor(from, side.valueAsNumber);
    const dark = traced(from, size, threshold.valueAsNumber);
    return { size, cells: inverse.checked ? dark.map((cell) => 1 - cell) : dark };
  }

  function preview() {
    update(find("#tracing"), { hidden: !picture });
    if (!picture) return;
    const { size, cells } = trace(picture);
    const { w, h } = size;
    const squares = cells.flatMap((isFilled, cell) =>
      isFilled ? [`M${cell % w} ${Math.floor(cell / w)}h1v1h-1z`] : [],
    );
    update(find("#traced"), { viewBox: `0 0 ${w} ${h}` });
    update(find("#traced rect"), { width: w, height: h });
    update(find("#traced path"), { d: squares.join("") });
    update(find("#traced-size"), { text: `${w}×${h}, ${counted(squares.length, "cell")} filled` });
  }

  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    clearNotice();
    update(form, { "aria-busy": "true" });
    const read = await upload(file, chooser.dataset);
    if (file !== chooser.files?.[0]) return;
    update(form, { "aria-busy": null });
    picture = typeof read === "string" ? null : read;
    if (typeof read === "string") {
      chooser.value = "";
      showNotice(read, form);
    } else {
      threshold.valueAsNumber = usualThreshold(read);
    }
    preview();
  });
  form.addEventListener("input", preview);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!picture) return;
    const { size, cells } = trace(picture);
    closeSheets();
    workshop.edit((draft) => draft.replace(size, cells), "The picture is on the board.");
  });
}
