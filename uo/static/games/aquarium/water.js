/** A tank's water: a body with a rippled surface, which slides up and down behind the tank's shape. */

import { range } from "../../kit/engines/grid.js";
import { svg } from "../../kit/lib/dom.js";
import { WATER } from "./state.js";

/** @import { GridBoard } from "../../kit/board/grid-board.js" */
/** @import { State } from "../../kit/game.js" */

// How far the surface lies below the top of the highest wet cell.
const HEADROOM = 0.17;
const RIPPLE_HEIGHT = 0.09;
// The water is wider than its tank by this much on each side, so that it can slosh.
const SLOSH = 1;
const CELLS_A_BUBBLE = 4;
const FISH = "M.27 0C.14-.19-.06-.17-.15-.03L-.29-.14Q-.24 0-.29.14L-.15.03C-.06.17.14.19.27 0z";

// A page may show several boards, and each clip needs a name of its own.
let clips = 0;

export class Water {
  #surface = Number.NaN;
  #hasFish = false;

  /**
   * @param {GridBoard} board
   * @param {number[][]} slices The tank's, from the bottom up.
   */
  constructor(board, slices) {
    const { grid } = board;
    const cells = slices.flat();
    this.board = board;
    this.slices = slices;
    this.floor = grid.y(cells[0]) + 1;

    const columns = cells.map((cell) => grid.x(cell));
    const left = Math.min(...columns) - SLOSH;
    const width = Math.max(...columns) + 1 + SLOSH - left;
    const depth = this.floor - grid.y(cells[cells.length - 1]);
    this.body = svg(
      "g",
      { class: "water" },
      svg("path", { class: "swell", d: rippled(left + 0.35, -0.04, width, depth) }),
      ...range(depth).map((row) =>
        svg("path", { class: row ? "deep" : "shallow", d: rippled(left, row, width, depth + 1) }),
      ),
    );
    this.life = svg("g");

    const id = `tank-${clips++}`;
    board.under.append(
      svg("clipPath", { id }, svg("path", { d: board.squares(cells) })),
      svg("g", { "clip-path": `url(#${id})` }, this.body, this.life),
    );
  }

  /**
   * @param {State} state
   * @param {boolean} finished Fish come out once the puzzle is solved.
   */
  draw(state, finished) {
    const wet = this.slices.filter((cells) => state[cells[0]] === WATER);
    const top = wet.at(-1);
    const surface = top ? this.board.grid.y(top[0]) : this.floor;
    if (surface !== this.#surface || finished !== this.#hasFish) {
      // An odd row lies half a ripple along, so the surface sways as it rises.
      const transform = `translate(${(surface % 2) / 2}px, ${surface + HEADROOM}px)`;
      this.body.style.setProperty("transform", transform);
      this.life.replaceChildren(...this.#bubbles(wet.flat()), ...(finished ? this.#fish(wet) : []));
    }
    this.#surface = surface;
    this.#hasFish = finished;
  }

  /** @param {number[]} cells */
  #bubbles(cells) {
    const { board } = this;
    const hasBubble = (/** @type {number} */ cell) =>
      (cell + board.grid.y(cell) ** 2) % CELLS_A_BUBBLE === 0;
    return cells.filter(hasBubble).map((cell) => {
      const side = cell % 3 ? 1 : -1;
      const large = svg("circle", { class: "bubble", cx: 0.2 * side, cy: 0.24, r: 0.055 });
      const small = svg("circle", { class: "bubble", cx: 0.28 * side, cy: 0.06, r: 0.032 });
      return board.centred(cell, large, small);
    });
  }

  /** @param {number[][]} wet */
  #fish(wet) {
    const [home] = wet.flatMap((cells) => cells.filter((cell) => cells.includes(cell + 1)));
    if (home === undefined) return [];
    const { x, y } = this.board.middle(home);
    const facing = home % 2 ? 1 : -1;
    const fish = svg(
      "g",
      { class: "fish" },
      svg("path", { d: FISH }),
      svg("circle", { cx: 0.14, cy: -0.02, r: 0.025 }),
    );
    return [
      svg("g", { transform: `translate(${x + 0.5} ${y + 0.1}) scale(${1.2 * facing} 1.2)` }, fish),
    ];
  }
}

/**
 * Path data for a block of water with ripples along its top.
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} bottom
 */
function rippled(left, top, width, bottom) {
  const ripples = "t.5 0".repeat(2 * width - 1);
  return `M${left} ${top}q.25 ${-RIPPLE_HEIGHT} .5 0${ripples}V${bottom}H${left}z`;
}
