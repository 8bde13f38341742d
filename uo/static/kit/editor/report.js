/** Telling a verdict: in words under the board, and as the links that lead on from it. */

import { find, findAll, html, update } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { say, standingNotice } from "../play/voice.js";

/** @import { Problem } from "../game.js" */
/** @import { Verdict } from "./judge.js" */

const REMARK_MILLISECONDS = 4000;

let remarkTimer = 0;

/** @param {string} text Said for a moment, and then the verdict comes back. */
export function remark(text) {
  say([text]);
  clearTimeout(remarkTimer);
  remarkTimer = setTimeout(() => say([]), REMARK_MILLISECONDS);
}

/** @param {Verdict} verdict */
function openWords({ open_cells: open, all_open_found: isAll }) {
  if (open.length === 0) return "It needs more clues.";
  const marked = `Marked corners show ${counted(open.length, "place")} still open`;
  return isAll ? `${marked}.` : `${marked}, and there may be more.`;
}

/**
 * @param {Verdict} verdict
 * @param {Problem | undefined} problem A rule that the clues themselves break.
 * @returns {[headline: string, detail: string]}
 */
function wordsFor(verdict, problem) {
  const { answers, answer, tier } = verdict;
  if (answers === "several") return ["More than one answer", openWords(verdict)];
  if (answers === "none")
    return ["No answer", problem?.text ?? "Nothing fits every clue yet. Add, move or change one."];
  if (answers === "undecided") {
    const found = answer
      ? "It has an answer, and may have others."
      : "No answer was found in time.";
    return ["Could not decide", found];
  }
  if (tier) return [`One answer · ${tier}`, "Our hints can explain every step."];
  return verdict.beyond_hints
    ? ["One answer · beyond our hints", "It plays, but hints cannot explain every step."]
    : ["One answer", "We could not tell in time how hard it is."];
}

/** @param {Record<string, string | undefined>} links */
function offer(links) {
  for (const link of findAll("a[data-link]")) {
    const href = links[link.dataset.link ?? ""] ?? null;
    update(link, { href, "aria-disabled": href ? null : "true" });
  }
  update(find("#share"), { disabled: !links.play });
}

/**
 * @param {Verdict} verdict
 * @param {Problem} [problem]
 */
export function tellVerdict(verdict, problem) {
  const [headline, detail] = wordsFor(verdict, problem);
  standingNotice(html("b", { text: headline }), " ", detail);
  update(find("#maker"), { "data-verdict": verdict.answers, "data-stale": false });
  offer(verdict.links);
}

/** @param {string} reason Why there is no verdict. */
export function tellNoVerdict(reason) {
  standingNotice(reason);
  update(find("#maker"), { "data-verdict": null, "data-stale": false });
  offer({});
}

/** The last words stay, faded, or a screen reader would hear "checking" after every move. */
export function awaitVerdict() {
  if (!find("#maker").dataset.verdict) standingNotice("Checking…");
  update(find("#maker"), { "data-stale": true });
  offer({});
}
