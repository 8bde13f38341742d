/** The cards, and what is printed on the board. */

import { BLANK, cardLayers, pip } from "../../kit/cards/drawing.js";
import { svg } from "../../kit/lib/dom.js";
import { rankOf, suitOf } from "./cards.js";
import { cardPart, pilePart } from "./parts.js";
import { FOUNDATIONS, STOCK } from "./position.js";

/** @import { Layout } from "./layout.js" */

/** Cards are drawn in hundredths, since browsers set very small type badly. */
const HUNDREDTHS = "scale(0.01)";
const INDEXES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

const TURN_OVER = "M28 70a22 22 0 1 0 7-16l-7 7m0-15v15h15";
/** @param {number} card */
export function drawCard(card) {
  return svg(
    "g",
    { class: "playing-card", "data-part": cardPart(card) },
    svg("g", { transform: HUNDREDTHS }, ...cardLayers(INDEXES[rankOf(card)], suitOf(card))),
  );
}

/**
 * @param {Layout} layout
 * @param {number} pile
 */
function emblems(layout, pile) {
  if (FOUNDATIONS.includes(pile)) return [pip(FOUNDATIONS.indexOf(pile), 50, 70, 50)];
  const turnsOver = pile === STOCK && layout.variant.family === "klondike";
  return turnsOver ? [svg("path", { class: "turn-over", d: TURN_OVER })] : [];
}

/** @param {Layout} layout */
export function drawTable(layout) {
  const slots = layout.piles.flatMap((pile) =>
    layout.slots(pile).map(({ x, y }) => {
      const transform = `translate(${x} ${y}) ${HUNDREDTHS}`;
      const attributes = { class: "slot", "data-part": pilePart(pile), transform };
      return svg("g", attributes, svg("rect", BLANK), ...emblems(layout, pile));
    }),
  );
  const { width, height } = layout;
  return svg("g", {}, svg("rect", { class: "baize", width, height, rx: 0.2 }), ...slots);
}
