/** Broken rules, shown as the player plays. */

import { cellPart } from "../../kit/board/parts.js";
import { capitalised, counted, placeOf } from "../../kit/lib/words.js";
import { unitParts } from "./parts.js";
import { Units } from "./position.js";
import { DOT, STAR } from "./state.js";
import { unitName } from "./wording.js";

/** @import { Problem, State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * @param {Units} units
 * @param {State} state
 * @returns {Problem[]}
 */
function touchingStars({ grid }, state) {
  const parts = grid.touching.flatMap((around, cell) =>
    state[cell] === STAR && around.some((other) => state[other] === STAR) ? [cellPart(cell)] : [],
  );
  return parts.length ? [{ text: "Stars may not touch, even at a corner.", parts }] : [];
}

/**
 * Only the player's own dots count against a unit, so that an error gives no deduction away.
 * @param {Units} units
 * @param {State} state
 * @returns {Problem[]}
 */
function miscounts(units, state) {
  const wanted = counted(units.quota, "star");
  return units.cells.flatMap((cells, unit) => {
    const stars = cells.filter((cell) => state[cell] === STAR).length;
    const undotted = cells.filter((cell) => state[cell] !== DOT).length;
    if (stars <= units.quota && undotted >= units.quota) return [];
    const name = unitName(units, unit, `the region at ${placeOf(cells[0], units.grid.width)}`);
    const fault =
      stars > units.quota
        ? `has ${stars} stars, but takes only ${units.quota}`
        : `has too many dots to hold ${wanted}`;
    return [{ text: capitalised(`${name} ${fault}.`), parts: unitParts(units, [unit]) }];
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function problems(puzzle, state) {
  const units = new Units(puzzle);
  return [...touchingStars(units, state), ...miscounts(units, state)];
}
