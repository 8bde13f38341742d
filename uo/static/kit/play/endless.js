/** Where an Endless puzzle's code comes from. */

import { slotKey } from "../engines/interface.js";
import { Library, PLACE_LETTERS, placeLetters } from "../engines/library.js";
import { solvedPictures } from "../records/solved.js";
import { userId } from "../web/site.js";
import { NOT_LOADED, randomCode } from "./puzzles.js";
import { winnableCode } from "./winnable.js";

/** @import { Slot } from "../engines/interface.js" */
/** @import { Game, Unwanted } from "../game.js" */
/** @import { GameInfo } from "./choice.js" */

/**
 * @param {GameInfo} gameInfo
 * @param {Game} game
 * @param {Slot} slot
 */
export async function endlessCode(gameInfo, game, slot) {
  const solved = await solvedAt(gameInfo, slotKey(slot));
  const unwanted = { solved, retired: gameInfo.retired };
  if (game.endlessCode) return game.endlessCode(slot, unwanted);
  if (gameInfo.hasPictures) return pictureCode(gameInfo, slot, unwanted);
  const winnable = game.winnable && (await winnableCode(gameInfo, game.winnable, slot));
  return winnable ?? randomCode(gameInfo.codeLength);
}

/**
 * @param {GameInfo} gameInfo
 * @param {string} slot
 */
async function solvedAt({ slug, hasPictures }, slot) {
  if (!userId || !hasPictures) return solvedPictures(slug, slot);
  return (await import("../records/account-lists.js")).accountsPictures(slug, slot);
}

/**
 * Draw a picture that is new to the player. Once none is, take the one solved longest ago.
 * @param {GameInfo} gameInfo
 * @param {Slot} slot
 * @param {Unwanted} unwanted
 */
async function pictureCode({ slug, codeLength }, slot, { solved, retired }) {
  const pictures = await new Library(slug).pictures(slot).catch(() => {
    throw new Error(NOT_LOADED);
  });
  const offered = pictures
    .map((picture, place) => ({ ...picture, place, turn: solved.indexOf(picture.id) }))
    .filter((picture) => !picture.retired && !retired.includes(picture.id));
  const earliest = Math.min(...offered.map(({ turn }) => turn));
  const due = offered.filter(({ turn }) => turn === earliest);
  const { place } = due[Math.floor(Math.random() * due.length)];
  return randomCode(codeLength - PLACE_LETTERS) + placeLetters(place);
}
