/** Asking which board to go on with, when two devices each have moves that the other lacks. */

import { stillBoard } from "../board/still.js";
import { html } from "../lib/dom.js";
import { clockTime, counted } from "../lib/words.js";
import { announce } from "../play/voice.js";
import { loadSave } from "../records/saves.js";

/** @import { Session } from "../play/session.js" */
/** @import { Save } from "../records/saves.js" */
/** @import { Attempt } from "./attempt.js" */

const WHEN = new Intl.DateTimeFormat("en-US", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

// An offline copy of the page is a guest's, so the sheet and its style cannot be in the template.
const href = new URL("../../css/parted.css", import.meta.url).href;
document.head.append(html("link", { rel: "stylesheet", href }));

/**
 * Open the sheet if there is a choice to make, and close it if there no longer is.
 * @param {Attempt} attempt
 * @param {Session} session
 */
export function askWhichBoard(attempt, session) {
  const open = /** @type {HTMLDialogElement | null} */ (document.getElementById("parted"));
  const theirs = session.outcome ? null : attempt.rival;
  if (!theirs) return open?.close();
  const mine = loadSave(attempt.key);
  if (open || !mine) return;

  /** @param {"mine" | "theirs"} side */
  const choose = (side) => () => {
    sheet.close();
    attempt.choose(side, theirs);
    attempt.sync();
    announce("The other board is your checkpoint, under More.");
  };
  const device = typeof theirs.device === "string" ? theirs.device : "Another device";
  const sheet = html(
    "dialog",
    { id: "parted", class: "sheet", "aria-labelledby": "parted-title", closedby: "none" },
    // The heading takes the focus, so that a key meant for the board chooses nothing.
    html("h2", { id: "parted-title", tabindex: -1, autofocus: true }, "Which board?"),
    html(
      "p",
      {},
      "You played this puzzle in two places. Go on with one, and the other becomes your checkpoint.",
    ),
    html(
      "div",
      { class: "parted-boards" },
      offer(session, mine, "This device", choose("mine")),
      offer(session, theirs, device, choose("theirs")),
    ),
  );
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}

/**
 * @param {Session} session
 * @param {Save} save
 * @param {string} device
 * @param {() => void} onChoice
 */
function offer({ game, puzzle }, { state, undos, milliseconds, at }, device, onChoice) {
  const board = stillBoard(game, puzzle);
  board.show(state);
  const button = html(
    "button",
    {},
    board.svg,
    html("strong", {}, device),
    html("span", {}, `${counted(undos.length, "move")} in ${clockTime(milliseconds / 1000)}`),
    html("span", {}, new Date(at).getTime() > 0 ? WHEN.format(at) : ""),
  );
  button.addEventListener("click", onChoice);
  return button;
}
