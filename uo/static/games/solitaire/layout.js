/** Where piles and cards lie on the board. Lengths are in card widths. */

import { clamp } from "../../kit/board/path.js";
import { RANKS } from "./cards.js";
import { CELLS, FIRST_COLUMN, FOUNDATIONS, STOCK, WASTE } from "./position.js";

/** @import { Box, Point } from "../../kit/game.js" */
/** @import { Position } from "./position.js" */

export const CARD = { width: 1, height: 1.4 };

const GAP = { least: 0.07, most: 0.3 };
const MARGIN = 0.11;
const COLUMNS_TOP = MARGIN + CARD.height + 0.22;
const TALLEST_ASPECT = 1.5;

/** Enough for the longest columns that are usual to stay legible. */
const LEAST_HEIGHTS = { klondike: 7.8, freecell: 8.2, spider: 10 };
const SPIDER_RUNS = 8;

// How much of a card shows from under the next.
const FACE_UP = { least: 0.42, most: 0.58 };
const FACE_DOWN = { least: 0.05, most: 0.15 };
const WASTE_FAN = 0.5;
const DEAL_FAN = 0.2;

export class Layout {
  /**
   * @param {Position} position Any of the game's.
   * @param {number} aspect Of the room. A phone gets a tall board, and a desktop a wide one.
   */
  constructor({ variant, columns }, aspect) {
    this.variant = variant;
    this.columns = columns;
    const [leastHeight, gaps] = [LEAST_HEIGHTS[variant.family], columns.length - 1];
    const gapless = 2 * MARGIN + columns.length * CARD.width;
    this.gap = clamp((leastHeight / aspect - gapless) / gaps, GAP.least, GAP.most);
    this.width = gapless + gaps * this.gap;
    this.height = clamp(this.width * aspect, leastHeight, this.width * TALLEST_ASPECT);
    const others = { klondike: [STOCK, WASTE], freecell: CELLS, spider: [STOCK] }[variant.family];
    this.foundations = FOUNDATIONS.slice(0, variant.suits);
    this.topRow = [...others, ...this.foundations];
    this.piles = [...this.topRow, ...columns];
  }

  /**
   * The outlines printed on the board for a pile. Spider's foundations have one for each run.
   * @param {number} pile
   * @returns {Point[]}
   */
  slots(pile) {
    /** @param {number} place Counted in columns from the left. */
    const across = (place) => MARGIN + place * (CARD.width + this.gap);
    if (pile >= FIRST_COLUMN) return [{ x: across(pile - FIRST_COLUMN), y: COLUMNS_TOP }];
    const suit = this.foundations.indexOf(pile);
    if (suit < 0) return [{ x: across(this.topRow.indexOf(pile)), y: MARGIN }];
    const { family, suits } = this.variant;
    const length = family === "spider" ? SPIDER_RUNS / suits : 1;
    const first = this.columns.length - (suits - suit) * length;
    return Array.from({ length }, (_, run) => ({ x: across(first + run), y: MARGIN }));
  }

  /**
   * The top left corner of each card in a pile.
   * @param {Position} position
   * @param {number} pile
   * @returns {Point[]}
   */
  corners(position, pile) {
    const cards = position.piles[pile];
    const slots = this.slots(pile);
    const [{ x, y }] = slots;
    if (pile >= FIRST_COLUMN) {
      const hidden = position.hidden[pile];
      const { down, up } = this.#spacing(hidden, cards.length - hidden);
      return cards.map((_, index) => {
        return { x, y: y + down * Math.min(index, hidden) + up * Math.max(0, index - hidden) };
      });
    }
    if (pile === WASTE) {
      const covered = Math.max(0, cards.length - this.variant.draw);
      return cards.map((_, index) => ({ x: x + WASTE_FAN * Math.max(0, index - covered), y }));
    }
    if (pile === STOCK) {
      const fan = this.variant.family === "spider" ? DEAL_FAN : 0;
      return cards.map((_, index) => ({ x: x + fan * Math.floor(index / this.columns.length), y }));
    }
    return cards.map((_, index) => slots[Math.floor(index / RANKS)]);
  }

  /**
   * Close a column up until it fits, its backs before its faces become hard to read.
   * @param {number} backs
   * @param {number} faces
   */
  #spacing(backs, faces) {
    const room = this.height - MARGIN - CARD.height - COLUMNS_TOP;
    const covered = Math.max(1, faces - 1);
    const spare = (room - covered * FACE_UP.least) / Math.max(1, backs);
    const down = clamp(spare, FACE_DOWN.least, FACE_DOWN.most);
    return { down, up: Math.min((room - backs * down) / covered, FACE_UP.most) };
  }

  /**
   * The box round the top cards of a pile, or round its outline when it is empty.
   * @param {Position} position
   * @param {number} pile
   * @param {number} cards
   * @returns {Box}
   */
  boxOf(position, pile, cards) {
    const corners = this.corners(position, pile).slice(-cards);
    const first = corners[0] ?? this.slots(pile)[0];
    return { ...CARD, ...first, height: (corners.at(-1) ?? first).y - first.y + CARD.height };
  }

  /**
   * A point that takes hold of those cards, however far their column has closed up.
   * @param {Position} position
   * @param {number} pile
   * @param {number} cards
   * @returns {Point}
   */
  handleOf(position, pile, cards) {
    const { x, y } = this.boxOf(position, pile, cards);
    return { x: x + CARD.width / 2, y: y + FACE_DOWN.least };
  }

  /**
   * Find the pile under a point, and how many cards there are from the one touched to its top.
   * @param {Position} position
   * @param {Point} point
   */
  cardsAt(position, point) {
    /** @param {Point} corner */
    const isOver = ({ x, y }) =>
      Math.abs(point.x - x - CARD.width / 2) <= (CARD.width + this.gap) / 2 &&
      point.y >= y &&
      point.y <= y + CARD.height;
    for (const pile of this.piles) {
      const fromTop = this.corners(position, pile).reverse().findIndex(isOver);
      if (fromTop >= 0) return { pile, cards: pile >= FIRST_COLUMN ? fromTop + 1 : 1 };
      if (this.slots(pile).some(isOver)) return { pile, cards: 0 };
    }
    return null;
  }

  /**
   * List the piles that a card would touch, most covered first. A column runs to the board's foot.
   * @param {Point} corner
   */
  pilesUnder(corner) {
    /** @param {number} pile */
    const covered = (pile) => {
      const [{ x, y }] = this.slots(pile);
      const below = pile >= FIRST_COLUMN ? Math.max(0, y - corner.y) : Math.abs(y - corner.y);
      return Math.max(0, CARD.width - Math.abs(x - corner.x)) * Math.max(0, CARD.height - below);
    };
    return this.piles
      .filter((pile) => covered(pile) > 0)
      .sort((one, other) => covered(other) - covered(one));
  }
}
