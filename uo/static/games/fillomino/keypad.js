/** The keypad under the board. */

import { keypadKey, keypadOf } from "../../kit/digits/keypad.js";
import { DIGITS } from "../../kit/digits/marks.js";

/** @import { Change, Host } from "../../kit/game.js" */
/** @import { Entry } from "./entry.js" */

/**
 * @param {Entry} entry
 * @param {Host} host
 */
export function keypad(entry, host) {
  /** @param {() => Change[]} move */
  const playing = (move) => () => {
    if (entry.selected.every((cell) => entry.puzzle.givens[cell])) {
      host.say("Select an empty cell first, or drag a number into one.");
    } else {
      host.play(move());
    }
  };
  // Counting up with “10+” is too slow for high numbers, so there the keys work as a keyboard's do.
  const writing = (/** @type {number} */ digit) =>
    playing(() => (entry.goesHigh ? entry.type(digit, performance.now()) : entry.digit(digit)));
  const [large, erase] = [playing(() => entry.large()), playing(() => entry.erase())];
  return keypadOf([
    ...DIGITS.map((digit) => keypadKey(digit, writing(digit))),
    entry.goesHigh ? keypadKey(0, writing(0)) : keypadKey("10+", large, "large"),
    keypadKey("Erase", erase, "erase"),
  ]);
}
