/** A hint's picture: the houses that it speaks of, its candidates, and the links between them. */

import { distance } from "../../kit/board/path.js";
import { drawNote, notePlace } from "../../kit/digits/drawing.js";
import { svg } from "../../kit/lib/dom.js";
import { partsOfKind, ROLES } from "./parts.js";
import { cellOf, digitOf } from "./position.js";

/** @import { GridBoard } from "../../kit/board/grid-board.js" */
/** @import { Part } from "../../kit/game.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Role } from "./parts.js" */
/** @import { Candidate } from "./position.js" */

/** @typedef {[digit: number, role: Role | "like"][]} Notes A like one is of the digit that is lit. */

const RADIUS = 0.17;
const ARROWHEAD = 0.13;

export class Sketch {
  /** @type {Map<Candidate, Role>} */
  roles = new Map();
  #drawn = "";
  #houses = svg("g");
  #links = svg("g");

  /**
   * @param {GridBoard} board
   * @param {Layout} layout
   */
  constructor(board, layout) {
    this.board = board;
    this.layout = layout;
    board.over.append(this.#houses, this.#links);
  }

  get isShowing() {
    return this.#drawn !== "";
  }

  /**
   * Draw these parts in place of the last, and tell whether they differ.
   * @param {Part[]} parts
   */
  show(parts) {
    if (`${parts}` === this.#drawn) return false;
    this.#drawn = `${parts}`;
    this.roles = new Map(
      ROLES.flatMap((role) => partsOfKind(parts, role).map(([candidate]) => [candidate, role])),
    );
    this.#houses.replaceChildren(...partsOfKind(parts, "house").map(([it]) => this.#outline(it)));
    this.#links.replaceChildren(
      ...partsOfKind(parts, "line").map(([from, to]) => this.#link(from, to, false)),
      ...partsOfKind(parts, "arrow").map(([from, to]) => this.#link(from, to, true)),
    );
    return true;
  }

  /**
   * The candidates that the hint shows in a cell.
   * @param {number} cell
   * @returns {[digit: number, Role][]}
   */
  inCell(cell) {
    const own = [...this.roles].filter(([candidate]) => cellOf(candidate) === cell);
    return own.map(([candidate, role]) => [digitOf(candidate), role]);
  }

  /**
   * A cell's notes with the hint's over them. One that only crosses some out keeps the others.
   * @param {number} cell
   * @param {Notes} notes
   * @returns {Notes}
   */
  over(cell, notes) {
    const hinted = this.inCell(cell);
    const isWhole = hinted.some(([, role]) => role !== "crossed");
    return isWhole ? hinted : [...new Map([...notes, ...hinted])];
  }

  /** @param {number} house */
  #outline(house) {
    const cells = this.layout.houses[house];
    const [first, last] = [cells[0], cells[cells.length - 1]].map((it) => this.board.middle(it));
    const [width, height] = [last.x - first.x + 1, last.y - first.y + 1];
    return svg("rect", { class: "house", x: first.x - 0.5, y: first.y - 0.5, width, height });
  }

  /** @param {Candidate} candidate */
  #placeOf(candidate) {
    const [middle, offset] = [this.board.middle(cellOf(candidate)), notePlace(digitOf(candidate))];
    return { x: middle.x + offset.x, y: middle.y + offset.y };
  }

  /**
   * @param {Candidate} first
   * @param {Candidate} second
   * @param {boolean} hasHead
   */
  #link(first, second, hasHead) {
    const [from, to] = [this.#placeOf(first), this.#placeOf(second)];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const end = distance(from, to) - RADIUS;
    const head = `m${-ARROWHEAD} ${-ARROWHEAD / 2}L${end} 0l${-ARROWHEAD} ${ARROWHEAD / 2}`;
    return svg("path", {
      class: "link",
      transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
      d: `M${RADIUS} 0H${end}${hasHead && end > RADIUS + ARROWHEAD ? head : ""}`,
    });
  }
}

/**
 * A pencil mark in its role, drawn about the middle of its cell.
 * @param {number} digit
 * @param {Role | "like"} role
 */
export function drawCandidate(digit, role) {
  if (role === "plain") return drawNote(digit);
  const { x, y } = notePlace(digit);
  const box = { x: x - RADIUS, y: y - RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
  const badge = svg("rect", { ...box, rx: role === "squared" ? 0.02 : RADIUS });
  const stroke = svg("path", { d: `M${box.x} ${y + RADIUS}L${x + RADIUS} ${box.y}` });
  return svg("g", { class: role }, badge, drawNote(digit), role === "crossed" ? stroke : "");
}
