/** The result sheet of a given puzzle, which is unrated and so is told to no referee. */

import { find, html } from "../lib/dom.js";
import { clockTime, counted, nounFor } from "../lib/words.js";
import { ADMIRING_MILLISECONDS } from "../play/result-sheet.js";
import { openReview } from "../play/review.js";
import { standingNotice } from "../play/voice.js";
import { pruneSaves } from "../records/saves.js";
import { share, signed } from "../web/share.js";
import { openSheet } from "../web/sheets.js";

/** @import { GameInfo } from "../play/choice.js" */
/** @import { Session } from "../play/session.js" */

/**
 * @param {GameInfo} gameInfo
 * @param {Session} session
 * @param {{about: string, link: string}} puzzle
 */
export function attachResult({ emoji, title }, session, { about, link }) {
  const isSolved = () => session.outcome === "solved";

  function draw() {
    if (!session.outcome) return;
    const time = clockTime(session.seconds);
    standingNotice(isSolved() ? `Solved in ${time}.` : "Given up.");
    find("#result-title").textContent = isSolved() ? "Solved" : "Given up";
    find("#result-time").textContent = isSolved() ? time : "";
    find("#result-about").textContent = about;
    const counts = Object.entries({ hint: session.hints, mistake: session.mistakes });
    find("#result-facts").replaceChildren(
      ...counts
        .filter(([, count]) => count > 0)
        .map(([noun, count]) =>
          html("li", {}, html("strong", {}, `${count}`), nounFor(count, noun)),
        ),
    );
    find("#result-notes").textContent = "Unrated, so it counts for no streak.";
    find("#show-review").hidden = !isSolved() || session.played.log.length === 0;
    find("#afterwards").hidden = false;
  }

  function shareText() {
    const hints = session.hints > 0 ? ` · 💡 ${counted(session.hints, "hint")}` : "";
    const figures = isSolved() ? [`⏱️ ${clockTime(session.seconds)}${hints}`] : [];
    return [`${emoji} ${title} · ${about}`, ...figures, signed(link)].join("\n");
  }

  find("#show-result").addEventListener("click", () => openSheet("result"));
  find("#show-review").addEventListener("click", () => openReview(session));
  find("#share").addEventListener("click", () => share(shareText(), find("#share")));
  session.addEventListener("change", draw);
  session.addEventListener("finish", () => {
    pruneSaves();
    if (isSolved()) setTimeout(() => openSheet("result"), ADMIRING_MILLISECONDS);
  });
  draw();
}
