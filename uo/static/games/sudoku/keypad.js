/** The keypad under the board. */

import { drawKeypad, keypadKey, keypadOf } from "../../kit/digits/keypad.js";
import { update } from "../../kit/lib/dom.js";
import { ERASE } from "./entry.js";
import { layoutOf } from "./layout.js";

/** @import { Entry } from "./entry.js" */

/** @param {Entry} entry */
export function keypad(entry) {
  const { puzzle, host } = entry;
  const keys = new Map(
    layoutOf(puzzle.w).digits.map((digit) => [digit, keypadKey(digit, () => entry.press(digit))]),
  );
  const eraser = keypadKey("Erase", () => entry.press(ERASE), "erase");
  const panel = keypadOf([...keys.values(), eraser]);

  /** @param {number} digit */
  const pressed = (digit) => (host.options.digitFirst ? String(digit === entry.inHand) : null);

  /**
   * @param {number[]} digits Each cell's.
   * @param {boolean} finished
   */
  function draw(digits, finished) {
    drawKeypad(panel, host, finished);
    update(eraser, { "aria-pressed": pressed(ERASE) });
    for (const [digit, key] of keys) {
      const isDone = digits.filter((each) => each === digit).length === puzzle.w;
      const title = isDone && "All placed";
      update(key, { "data-done": isDone, title, "aria-pressed": pressed(digit) });
    }
  }

  return { panel, draw };
}
