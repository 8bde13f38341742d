/** The board's picture. */

import { svg, update } from "../../kit/lib/dom.js";
import {
  HEIGHT,
  middleOf,
  SIGN_SPOTS,
  STEP_SPOTS,
  TARGET_SPOT,
  TILE_SPOTS,
  WIDTH,
} from "./layout.js";
import { stepPart, TARGET_PART, tilePart } from "./parts.js";
import { SIGNS } from "./rules.js";
import { equation, SYMBOLS } from "./wording.js";

/** @import { Box } from "../../kit/game.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Puzzle } from "./rules.js" */

const GAP = 0.2;
/** About how wide a digit is, as a share of the font's size. */
const DIGIT_WIDTH = 0.72;
/** Browsers round a font's measures to whole units, so text is set large and scaled down. */
const TEXT_SCALE = 100;

/** @param {Box} box */
function placed(box) {
  const { x, y } = middleOf(box);
  return `translate(${x} ${y})`;
}

/**
 * A rounded shape about the origin.
 * @param {Box} box
 * @param {number} rx
 */
function face(box, rx, gap = GAP) {
  const [width, height] = [box.width - gap, box.height - gap];
  return svg("rect", { class: "face", x: -width / 2, y: -height / 2, width, height, rx });
}

/** A shape with words on it, which shrink when they would not fit. */
class Plate {
  label = svg("text", { dy: "0.35em", transform: `scale(${1 / TEXT_SCALE})` });

  /**
   * @param {Spot} spot
   * @param {SVGElement} shape
   * @param {number} fontSize
   * @param {string | null} part
   */
  constructor(spot, shape, fontSize, part) {
    this.spot = spot;
    this.fontSize = fontSize;
    this.group = svg(
      "g",
      { class: spot.kind, "data-part": part, transform: placed(spot) },
      shape,
      this.label,
    );
  }

  /** @param {string} text */
  write(text) {
    const digits = text.replace(/\s/g, "").length;
    const fitting = (this.spot.width - 2 * GAP) / (digits * DIGIT_WIDTH);
    update(this.label, {
      text,
      "font-size": Math.floor(TEXT_SCALE * Math.min(this.fontSize, fitting)),
    });
  }
}

export class Drawing {
  #target = new Plate(TARGET_SPOT, svg("circle", { class: "face", r: 1.05 }), 0.9, TARGET_PART);
  #steps = STEP_SPOTS.map(
    (spot) => new Plate(spot, face(spot, 0.1, 0.04), 0.31, stepPart(spot.index)),
  );
  #tiles = TILE_SPOTS.map((spot) => new Plate(spot, face(spot, 0.26), 0.74, tilePart(spot.index)));
  #signs = SIGN_SPOTS.map((spot) => new Plate(spot, face(spot, 0.55), 0.72, null));

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#target.write(String(puzzle.target));
    this.#target.group.prepend(svg("circle", { class: "ring", r: 1.2 }));
    for (const [index, plate] of this.#signs.entries()) plate.write(SYMBOLS[SIGNS[index]]);
    const lines = STEP_SPOTS.map(({ x, y, width, height }) => `M${x} ${y + height}h${width}`);
    this.svg = svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
      svg("path", { class: "ruled", d: lines.join("") }),
      ...TILE_SPOTS.map((spot) =>
        svg("g", { class: "socket", transform: placed(spot) }, face(spot, 0.26)),
      ),
      ...[this.#target, ...this.#steps, ...this.#tiles, ...this.#signs].map((plate) => plate.group),
    );
  }

  /**
   * @param {Draft} draft
   * @param {Spot | undefined} pressed
   * @param {boolean} finished
   */
  show(draft, pressed, finished) {
    update(this.#target.group, { "data-reached": finished });
    this.#showSteps(draft, finished);
    this.#showTiles(draft);
    for (const [index, { group }] of this.#signs.entries()) {
      update(group, { "data-chosen": draft.sign === SIGNS[index], "data-idle": finished });
    }
    for (const { group, spot } of [...this.#tiles, ...this.#signs]) {
      update(group, { "data-pressed": spot === pressed });
    }
  }

  /**
   * @param {Draft} draft
   * @param {boolean} finished
   */
  #showSteps(draft, finished) {
    const lines = draft.position.steps.map(equation);
    for (const [index, plate] of this.#steps.entries()) {
      const isDraft = index === lines.length && !finished;
      plate.write(isDraft ? draft.text && `${draft.text}…` : (lines[index] ?? ""));
      update(plate.group, { "data-draft": isDraft });
    }
  }

  /**
   * A tile that has been used slides into the one that took its result, and fades there.
   * @param {Draft} draft
   */
  #showTiles({ position: { tiles, moves, steps }, first }) {
    for (const [place, plate] of this.#tiles.entries()) {
      const usedAt = moves.findIndex((move) => move.first === place);
      const isUsed = usedAt >= 0;
      plate.write(String(isUsed ? steps[usedAt][0] : tiles[place]));
      update(plate.group, {
        transform: placed(TILE_SPOTS[isUsed ? moves[usedAt].second : place]),
        "data-used": isUsed,
        "data-made": moves.some((move) => move.second === place),
        "data-chosen": place === first,
      });
    }
  }
}
