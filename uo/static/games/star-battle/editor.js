/** Making a Star Battle: paint its regions, and say how many stars each holds. */

import { keypadKey } from "../../kit/digits/keypad.js";
import { labelsOf, regionLayer, regionPen, regionsOf } from "../../kit/editor/regions.js";
import { html, update } from "../../kit/lib/dom.js";
import { counted } from "../../kit/lib/words.js";

/** @import { Editor } from "../../kit/editor/editor.js" */
/** @import { State } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const MOST_STARS = 20;

/** @param {State} clues The last is how many stars there are beyond the first. */
const starsIn = (clues) => clues[clues.length - 1] + 1;

/** @type {Editor<Puzzle>} */
export default {
  usualSide: 6,
  isSquare: true,
  layers: (size) => [regionLayer(size), { w: 1, h: 1, most: MOST_STARS - 1 }],
  puzzleOf: (size, clues) => ({
    game: "star-battle",
    ...size,
    stars: starsIn(clues),
    regions: regionsOf(size, clues),
  }),
  cluesOf: ({ regions, stars }) => [...labelsOf(regions), stars - 1],
  lacks({ w, regions }) {
    const count = Math.max(...regions) + 1;
    if (count === w) return null;
    const need = `It needs ${counted(w, "region")}`;
    return count === 1
      ? `Drag across cells to paint a region. ${need}.`
      : `${need}, and has ${count}.`;
  },
  pen(board, host) {
    const regions = regionPen(board, "region");
    const starsAt = board.grid.size;
    /** @type {(sign: string, name: string, step: number) => HTMLElement} */
    const stepper = (sign, name, step) => {
      const key = keypadKey(sign, () => {
        const stars = starsIn(host.state()) + step;
        if (stars >= 1 && stars <= MOST_STARS) host.play([[starsAt, stars - 1]]);
      });
      update(key, { "aria-label": name });
      return key;
    };
    const quota = html("span");
    const quotaOf = (/** @type {State} */ clues) => `${counted(starsIn(clues), "star")} a region`;
    const keys = [stepper("−", "Fewer stars", -1), quota, stepper("+", "More stars", 1)];
    return {
      ...regions,
      panel: html("div", { class: "keypad stepper" }, ...keys),
      draw(scene) {
        regions.draw(scene);
        update(quota, { text: quotaOf(scene.state) });
      },
      narrate: (changes, clues) =>
        changes[0][0] === starsAt ? `${quotaOf(clues)}.` : regions.narrate(changes, clues),
    };
  },
};
