/** The picture: islanders on a beach, each with a sign for the player's mark. */

import { cellPart, sketchPart } from "../../kit/board/parts.js";
import { svg, update } from "../../kit/lib/dom.js";
import { drawEmblem, drawFace } from "./faces.js";
import { BLANK } from "./state.js";
import { SPY } from "./statements.js";
import { MARK_LABELS, namesIn } from "./wording.js";

/** @import { Box, Point } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

const MOST_IN_A_ROW = 4;
/** The room that an islander takes, in the board's units. */
const ROOM = { width: 2, height: 2.4 };
const WIDTH = MOST_IN_A_ROW * ROOM.width;
const HEIGHT = 2 * ROOM.height;
/** Shapes are drawn at 50 to the unit. */
const FINE = "scale(0.02)";
/** Where a what-if's sign goes, clear of the player's own. */
const ON_THE_BROW = "translate(0 -88)";

const SCENERY = [
  ["sky", "M0 14Q0 0 14 0H386Q400 0 400 14V80H0Z"],
  ["sun", "M38 34a17 17 0 1 1 0 .1"],
  ["sea", "M0 62H400V226Q400 240 386 240H14Q0 240 0 226Z"],
  ["sand", "M5 150C-2 70 70 52 200 52S402 70 395 150C402 232 330 236 200 236S-2 232 5 150"],
  ["trunk", "M352 84Q360 52 349 26"],
  [
    "fronds",
    "M349 26Q326 6 306 30Q328 20 349 26Q324 28 321 54Q334 34 349 26Q372 4 393 28Q370 20 349 26Q376 30 378 54Q365 34 349 26Q346 6 328 5Q338 14 349 26",
  ],
];

/**
 * One row in front of the view, or two that fill it.
 * @param {number} size
 * @returns {Point[]}
 */
function spotsFor(size) {
  const rows = size > MOST_IN_A_ROW ? [Math.ceil(size / 2), Math.floor(size / 2)] : [size];
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, place) => ({
      x: WIDTH / 2 + (place - (count - 1) / 2) * (count < MOST_IN_A_ROW ? 1.2 : 1) * ROOM.width,
      y: (rows.length === 1 ? 1.2 : row + 0.5) * ROOM.height,
    })),
  );
}

/**
 * @param {string} text
 * @param {import("../../kit/lib/dom.js").Attributes} attributes
 */
function drawSign(text, attributes) {
  const plate = svg("rect", { x: -43, y: 31, width: 86, height: 24, rx: 12 });
  const label = svg("text", { y: 48.5, text });
  return { sign: svg("g", attributes, plate, label), label };
}

export class Beach {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const names = namesIn(puzzle);
    this.spots = spotsFor(names.length);
    this.figures = puzzle.islanders.map((look, each) => this.#drawFigure(each, look, names[each]));
    const scenery = SCENERY.map(([paint, d]) => svg("path", { class: paint, d }));
    this.svg = svg(
      "svg",
      {
        class: "beach",
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        "data-crowded": names.length > MOST_IN_A_ROW,
      },
      svg("g", { transform: FINE }, ...scenery),
      ...this.figures.map(({ figure }) => figure),
    );
  }

  /**
   * @param {number[]} marks
   * @param {boolean} finished
   */
  draw(marks, finished) {
    for (const [islander, { figure, label }] of this.figures.entries()) {
      const mark = marks[islander];
      update(figure, { "data-mark": mark, "data-pose": finished && "bow" });
      const isRole = mark !== BLANK && mark <= SPY;
      update(label, { text: MARK_LABELS[mark] || "?", x: isRole ? 8 : null });
    }
  }

  /**
   * Show who is speaking and of whom, or with no speaker, everyone alike.
   * @param {number | undefined} speaker
   * @param {number[]} subjects
   */
  spotlight(speaker, subjects) {
    update(this.svg, { "data-listening": speaker !== undefined });
    for (const [islander, { figure }] of this.figures.entries()) {
      update(figure, {
        "data-speaking": islander === speaker,
        "data-spoken-of": subjects.includes(islander),
      });
    }
  }

  /**
   * @param {number} islander
   * @returns {Box}
   */
  outline(islander) {
    const { x, y } = this.spots[islander];
    return { x: x - ROOM.width / 2, y: y - ROOM.height / 2, ...ROOM };
  }

  /**
   * The islander at a point, or -1.
   * @param {Point} point
   */
  islanderAt({ x, y }) {
    return this.spots.findIndex(
      (spot) => Math.abs(spot.x - x) <= ROOM.width / 2 && Math.abs(spot.y - y) <= ROOM.height / 2,
    );
  }

  /**
   * @param {number} islander
   * @param {number} look
   * @param {string} name
   */
  #drawFigure(islander, look, name) {
    const { x, y } = this.spots[islander];
    const { sign, label } = drawSign("?", { class: "sign" });
    sign.append(svg("g", { transform: "translate(-27 43)" }, ...drawEmblem()));
    const sketches = [...MARK_LABELS.entries()].slice(1).map(([mark, text]) => {
      const attributes = {
        class: "sketch",
        transform: ON_THE_BROW,
        "data-part": sketchPart(islander, mark),
      };
      return drawSign(`${text}?`, attributes).sign;
    });
    const frame = { x: -48, y: -58, width: 96, height: 116, rx: 14 };
    const figure = svg(
      "g",
      { class: "figure", "data-islander": islander, transform: `translate(${x} ${y}) ${FINE}` },
      svg("rect", { class: "ring", "data-part": cellPart(islander), ...frame }),
      svg("g", { transform: "translate(0 -22) scale(0.92)" }, drawFace(islander, look)),
      svg("rect", { class: "cloth", x: -39, y: 7, width: 78, height: 21, rx: 6 }),
      svg("text", { class: "name", y: 23, text: name }),
      svg("path", {
        class: "chatter",
        d: "M28-56H42a6 6 0 0 1 0 15H35L27-35L29-41a6 6 0 0 1-1-15",
      }),
      sign,
      ...sketches,
    );
    return { figure, label };
  }
}
