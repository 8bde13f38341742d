/** A game's lesson on its page: as a guided first puzzle, and as the picture beside the rules. */

import { stillBoard } from "../board/still.js";
import { slotKey } from "../engines/interface.js";
import { find, update } from "../lib/dom.js";
import { playAddress } from "./choice.js";
import { PlayController } from "./controller.js";
import { noteWelcomed } from "./greeting.js";
import { Session } from "./session.js";
import { link, standingNotice } from "./voice.js";

/** @import { Game } from "../game.js" */
/** @import { GameInfo } from "./choice.js" */

/** @param {Game} game */
export function drawExample(game) {
  const { puzzle, answer } = game.lesson;
  const [before, after] = [stillBoard(game, puzzle), stillBoard(game, puzzle)];
  after.show(game.stateOf(puzzle, answer), true);
  find("#example").append(before.svg, after.svg);
}

/**
 * Put the lesson on the page, and return its session.
 * @param {GameInfo} gameInfo
 * @param {Game} game
 */
export function teach(gameInfo, game) {
  find("#subtitle").textContent = "A guided first puzzle";
  find("#give-up p").textContent = "You will see how it ends. Nothing counts in a lesson.";
  update(find(".play"), { "data-lesson": true });
  const session = new Session(game, game.lesson, null);
  session.addEventListener("finish", () => close(gameInfo, session));
  new PlayController(gameInfo, session, true).stage.focus();
  return session;
}

/**
 * @param {GameInfo} gameInfo
 * @param {Session} session
 */
function close(gameInfo, { outcome }) {
  noteWelcomed(gameInfo);
  if (outcome === "solved") {
    standingNotice("You solved it! If you are ever stuck, Hint explains the next step.");
  } else {
    const again = link("take the lesson again", playAddress(gameInfo, { mode: "lesson" }));
    standingNotice("This is how it ends. You can ", again, ", or go on to an easy puzzle.");
  }
  // Today's daily may be the hardest of the week.
  const gentlest = playAddress(gameInfo, { mode: "endless", slot: slotKey(gameInfo.slots[0]) });
  update(find("#play-next"), { text: "Play a real one", href: gentlest });
  find("#show-result").hidden = true;
  find("#afterwards").hidden = false;
  find("#play-next").focus();
}
