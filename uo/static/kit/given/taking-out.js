/** The sheet that gives a puzzle's address on puzz.link. */

import { find, update } from "../lib/dom.js";
import { askApi } from "../web/api.js";
import { OUT_OF_REACH } from "../web/notice.js";
import { share } from "../web/share.js";
import { openSheet } from "../web/sheets.js";
import { address } from "../web/site.js";

/** @param {unknown} puzzle */
export async function takeOut(puzzle) {
  const reply = await askApi("POST", address("play/api/puzz-link/"), { puzzle });
  const link = reply?.body?.address ?? null;
  const problem = link ? null : (reply?.body?.error ?? OUT_OF_REACH);
  update(find("#out-problem"), { text: problem, hidden: !problem });
  update(find("#out-address"), { text: link, hidden: !link });
  update(find("#out-actions"), { hidden: !link });
  update(find("#out-open"), { href: link });
  find("#out-share").onclick = () => share(link, find("#out-share"));
  openSheet("out");
}
