/** The picture: a dotted sea, islands, and a bridge or a mark in each gap. */

import { numeral } from "../../kit/board/grid-board.js";
import { Layer } from "../../kit/board/layer.js";
import { drawnWhenLit } from "../../kit/board/parts.js";
import { sketching } from "../../kit/board/sketches.js";
import { range } from "../../kit/engines/grid.js";
import { svg, update } from "../../kit/lib/dom.js";
import { middleOf } from "./gestures.js";
import { networkOf } from "./network.js";
import { gapPart, islandPart } from "./parts.js";
import { bridgesOf, NO_BRIDGE, ONE_AT_MOST } from "./state.js";

/** @import { Point, Scene } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */

const MARGIN = 0.2;
const ISLAND_RADIUS = 0.47;
const HALO_RADIUS = 0.68;
const LIGHT_WIDTH = 0.56;
const NUMBER_HEIGHT = 0.66;
const MARK_REACH = 0.13;

/** How far each lane lies from the middle of its gap, by the number of bridges. */
const LANES = [[], [0], [-0.13, 0.13]];

/**
 * @param {Point[]} ends
 * @param {number} count
 */
function bridgePath([from, to], count) {
  const lane = (/** @type {number} */ offset) =>
    from.y === to.y
      ? `M${from.x} ${from.y + offset}H${to.x}`
      : `M${from.x + offset} ${from.y}V${to.y}`;
  return LANES[count].map(lane).join("");
}

/**
 * A cross beside each island, since one in the middle could belong to a gap that crosses here.
 * @param {Point[]} ends
 */
function markPath([from, to]) {
  const step = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  const length = to.x - from.x + (to.y - from.y);
  const side = 2 * MARK_REACH;
  return (length > 2 ? [0.8, length - 0.8] : [length / 2])
    .map((along) => [from.x + step.x * along - MARK_REACH, from.y + step.y * along - MARK_REACH])
    .map(([x, y]) => `M${x} ${y}l${side} ${side}m0 ${-side}l${-side} ${side}`)
    .join("");
}

/**
 * What a what-if supposes of a gap. Its bridges are drawn over a band that hides the player's.
 * @param {Point[]} ends
 * @param {number} value
 */
function drawSketch(ends, value) {
  if (value === NO_BRIDGE) return svg("g", {}, svg("path", { d: markPath(ends) }));
  if (value === ONE_AT_MOST) {
    const at = { x: (ends[0].x + ends[1].x) / 2, y: (ends[0].y + ends[1].y) / 2 };
    const label = numeral(at, 0.45, { text: "≤1" });
    return svg("g", {}, svg("circle", { cx: at.x, cy: at.y, r: 0.38 }), label);
  }
  const band = svg("path", { class: "band", d: bridgePath(ends, 1) });
  return svg("g", {}, band, svg("path", { class: "planks", d: bridgePath(ends, value) }));
}

/**
 * @param {Point[]} ends
 * @param {number} gap
 */
function drawGapLight([from, to], gap) {
  return svg("rect", {
    class: "light",
    "data-part": gapPart(gap),
    x: from.x - LIGHT_WIDTH / 2,
    y: from.y - LIGHT_WIDTH / 2,
    width: to.x - from.x + LIGHT_WIDTH,
    height: to.y - from.y + LIGHT_WIDTH,
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {number} island
 */
function drawIsland(puzzle, island) {
  const middle = middleOf(puzzle, island);
  const centre = { cx: middle.x, cy: middle.y };
  return svg(
    "g",
    { class: "island", "data-part": islandPart(island) },
    svg("circle", { class: "land", r: ISLAND_RADIUS, ...centre }),
    numeral(middle, NUMBER_HEIGHT, { text: puzzle.islands[island][2] }),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {number} island
 */
function drawHalo(puzzle, island) {
  const { x: cx, y: cy } = middleOf(puzzle, island);
  return svg("circle", { class: "light", "data-part": islandPart(island), r: HALO_RADIUS, cx, cy });
}

/** @param {Puzzle} puzzle */
function drawSea({ w, h }) {
  const dots = range(h).flatMap((y) => range(w).map((x) => `M${x + 0.5} ${y + 0.5}h0`));
  const box = { x: -MARGIN, y: -MARGIN, width: w + 2 * MARGIN, height: h + 2 * MARGIN };
  return svg(
    "svg",
    { viewBox: Object.values(box).join(" ") },
    svg("rect", { class: "sea", rx: 0.35, ...box }),
    svg("path", { class: "ripples", d: dots.join("") }),
  );
}

export class Drawing {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.network = networkOf(puzzle);
    this.ends = this.network.gaps.map((ends) => ends.map((island) => middleOf(puzzle, island)));
    this.spans = new Layer(() => svg("path"));
    this.islands = this.network.islands.map((island) => drawIsland(puzzle, island));
    this.svg = drawSea(puzzle);
    const sketches = svg("g");
    this.sketch = sketching(sketches, (gap, value) => drawSketch(this.ends[gap], value));
    this.svg.append(
      drawnWhenLit(this.svg, range(this.ends.length), gapPart, (gap) =>
        drawGapLight(this.ends[gap], gap),
      ),
      this.spans.element,
      sketches,
      drawnWhenLit(this.svg, this.network.islands, islandPart, (at) => drawHalo(puzzle, at)),
      ...this.islands,
    );
  }

  /**
   * @param {Scene} scene
   * @param {number | undefined} picked The island whose open gaps are shown.
   */
  draw({ state, finished }, picked) {
    const { network, puzzle } = this;
    const bridges = bridgesOf(state);
    const totals = network.totals(bridges);
    const looks = bridges.map((count, gap) => {
      if (state[gap] === NO_BRIDGE && !finished) return "no-bridge";
      const isBeside = picked !== undefined && network.gapsAt[picked].includes(gap);
      return isBeside && count === 0 && !network.isBlocked(gap, bridges) ? "offer" : count;
    });
    this.spans.draw(looks, (span, look, gap) => {
      const ends = this.ends[gap];
      if (look === "no-bridge") update(span, { class: look, d: markPath(ends) });
      else if (look === "offer") update(span, { class: look, d: bridgePath(ends, 1) });
      else update(span, { class: "bridge", d: bridgePath(ends, look) });
    });
    for (const island of network.islands) {
      update(this.islands[island], {
        "data-full": !finished && totals[island] === puzzle.islands[island][2],
        "data-picked": island === picked,
        "data-joined": finished,
      });
    }
  }
}
