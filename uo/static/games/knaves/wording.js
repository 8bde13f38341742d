/** What islanders and marks are called. */

/** @import { Puzzle } from "./rules.js" */

/** Each place in the line has its own initial, and names that suit its face. */
export const NAMES = [
  ["Ada", "Alma", "Anya", "Asha"],
  ["Ben", "Bruno", "Boris", "Bashir"],
  ["Cleo", "Cora", "Carmen", "Celia"],
  ["Dev", "Diego", "Dan", "Dmitri"],
  ["Eve", "Elsa", "Esme", "Edith"],
  ["Finn", "Felix", "Femi", "Fergus"],
  ["Gia", "Greta", "Gwen", "Gita"],
  ["Hugo", "Hal", "Hiro", "Hassan"],
];

/** By mark, as on an islander's sign. */
export const MARK_LABELS = ["", "Knight", "Knave", "Spy", "not knight", "not knave", "not spy"];

/** By mark, to follow “is”. */
export const MARK_PHRASES = [
  "not marked",
  "a knight",
  "a knave",
  "the spy",
  "not a knight",
  "not a knave",
  "not the spy",
];

export const VERDICT_LABEL = "Give verdict";

/** @param {Puzzle} puzzle */
export function namesIn(puzzle) {
  return puzzle.islanders.map((look, islander) => NAMES[islander][look]);
}
