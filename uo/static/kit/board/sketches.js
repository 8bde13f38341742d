/** Drawing a what-if's marks as they are needed, for a board that could have too many to keep. */

import { update } from "../lib/dom.js";

/** @import { Part } from "../game.js" */

/**
 * Make a view's `sketch`, which draws the parts that `sketchPart` names.
 * @param {SVGElement} layer
 * @param {(index: number, value: number) => SVGElement} draw
 * @returns {(parts: Part[]) => void}
 */
export function sketching(layer, draw) {
  let drawn = "";
  return (parts) => {
    const sketches = parts.filter((part) => part.startsWith("sketch:"));
    if (`${sketches}` === drawn) return;
    drawn = `${sketches}`;
    const elements = sketches.map((part) => {
      const [, index, value] = part.split(":").map(Number);
      const element = draw(index, value);
      update(element, { "data-part": part });
      element.classList.add("sketch");
      return element;
    });
    layer.replaceChildren(...elements);
  };
}
