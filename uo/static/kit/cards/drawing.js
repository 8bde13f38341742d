/** A playing card, in hundredths of its width. Suits are 0 to 3: spades, hearts, clubs, diamonds. */

import { svg } from "../lib/dom.js";

export const BLANK = { width: 100, height: 140, rx: 9 };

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

const LATTICE =
  "M50 22 84 70 50 118 16 70ZM50 44 68 70 50 96 32 70ZM14 14h14L14 34ZM86 14H72l14 20ZM14 126h14l-14-20ZM86 126H72l14-20Z";

/**
 * @param {number} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("path", { class: "pip", d: PIPS[suit], transform });
}

/**
 * All that names a card is in its top strip, large, since that is all a column shows of it.
 * @param {string} index
 * @param {number} suit
 */
function face(index, suit) {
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
    { class: suit % 2 ? "face red" : "face" },
    svg("text", { x: squeeze ? 4 : 8, y: 37, ...squeeze }, index),
    pip(suit, 76, 22, 32),
    ...picture,
  );
}

/**
 * Draw a card's paper, back and face. The face shows within an element that has `data-face-up`.
 * @param {string} index As printed in its corner, such as `10` or `Q`.
 * @param {number} suit
 */
export function cardLayers(index, suit) {
  const back = svg(
    "g",
    { class: "back" },
    svg("rect", { x: 5, y: 5, width: 90, height: 130, rx: 5 }),
    svg("path", { d: LATTICE }),
  );
  return [svg("rect", { class: "paper", ...BLANK }), back, face(index, suit)];
}
