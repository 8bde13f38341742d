/** The cards' faces and backs, and what is printed on the board. */

import { svg } from "../../kit/lib/dom.js";
import { isRed, rankOf, suitOf } from "./cards.js";
import { CARD } from "./layout.js";
import { cardPart, pilePart } from "./parts.js";
import { FOUNDATIONS, STOCK } from "./position.js";

/** @import { Layout } from "./layout.js" */

/** Cards are drawn in hundredths, since browsers set very small type badly. */
const HUNDREDTHS = "scale(0.01)";
const BLANK = { width: 100 * CARD.width, height: 100 * CARD.height, rx: 9 };

const INDEXES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

// Each is centred on the origin, and about 100 high.
const PIPS = [
  "M0-50C-14-28-46-14-46 12a22 22 0 0 0 41 11C-6 36-10 44-19 50h38C10 44 6 36 5 23a22 22 0 0 0 41-11C46-14 14-28 0-50Z",
  "M0 48C-12 26-48 6-48-21A25 25 0 0 1 0-29a25 25 0 0 1 48 8C48 6 12 26 0 48Z",
  "M-13-9A23 23 0 1 1 13-9 23 23 0 1 1 5 22C6 36 10 44 19 50h-38C-10 44-6 36-5 22A23 23 0 1 1-13-9Z",
  "M0-52Q17-23 41 0 17 23 0 52-17 23-41 0-17-23 0-52Z",
];

/** @type {Record<string, string | undefined>} */
const HEADWEAR = {
  J: "M31 85 29 66h9v7h8v-7h8v7h8v-7h9l-2 19Z",
  Q: "M29 85 21 65Q34 77 40 72T50 57Q54 67 60 72T79 65L71 85Z",
  K: "M25 85 20 61 37 72 47 62v-3h-4v-5h4v-4h6v4h4v5h-4v3l10 10 17-11-5 24Z",
};

const TURN_OVER = "M28 70a22 22 0 1 0 7-16l-7 7m0-15v15h15";
const LATTICE =
  "M50 22 84 70 50 118 16 70ZM50 44 68 70 50 96 32 70ZM14 14h14L14 34ZM86 14H72l14 20ZM14 126h14l-14-20ZM86 126H72l14-20Z";

/**
 * @param {number} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("path", { class: "pip", d: PIPS[suit], transform });
}

/**
 * All that names a card is in its top strip, large, since that is all a column shows of it.
 * @param {number} card
 */
function face(card) {
  const [index, suit] = [INDEXES[rankOf(card)], suitOf(card)];
  const headwear = HEADWEAR[index];
  const squeeze = index.length > 1 ? { textLength: 46, lengthAdjust: "spacingAndGlyphs" } : null;
  const picture = headwear
    ? [
        svg("rect", { class: "court", x: 8, y: 46, width: 84, height: 86, rx: 5 }),
        svg("path", { class: "headwear", d: headwear }),
        pip(suit, 50, 108, 38),
      ]
    : [pip(suit, 50, 90, 62)];
  return svg(
    "g",
    { class: isRed(card) ? "face red" : "face" },
    svg("text", { x: squeeze ? 4 : 8, y: 37, ...squeeze }, index),
    pip(suit, 76, 22, 32),
    ...picture,
  );
}

/** @param {number} card */
export function drawCard(card) {
  const back = svg(
    "g",
    { class: "back" },
    svg("rect", { x: 5, y: 5, width: 90, height: 130, rx: 5 }),
    svg("path", { d: LATTICE }),
  );
  const paper = svg("rect", { class: "paper", ...BLANK });
  return svg(
    "g",
    { class: "playing-card", "data-part": cardPart(card) },
    svg("g", { transform: HUNDREDTHS }, paper, back, face(card)),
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
