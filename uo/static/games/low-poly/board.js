/** The board: facets at the bottom, then lights, guides, solid lines, and dots on top. */

import { numeral } from "../../kit/board/grid-board.js";
import { ARROWS } from "../../kit/board/keyboard.js";
import { distance } from "../../kit/board/path.js";
import { svg, update } from "../../kit/lib/dom.js";
import { moveOf, swapAfter, traced } from "./gestures.js";
import { lesson } from "./lesson.js";
import { dotPart, guidePart, panePart } from "./parts.js";
import { DOT_RADIUS, Plan } from "./plan.js";
import { Position } from "./position.js";
import { describe, narrate } from "./speech.js";
import { DRAWN, RULED_OUT } from "./state.js";

/** @import { Host, Point, State, Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./layout.js" */

const MARGIN = DOT_RADIUS + 0.12;
const BARE_DOT_RADIUS = 0.09;
const LIGHT_WIDTH = 0.17;
const ORIGIN = { x: 0, y: 0 };

/** @param {Point[]} corners */
function outline(corners) {
  return corners.map(({ x, y }) => `${x} ${y}`).join(" ");
}

/** @param {Point} point */
function placedAt({ x, y }) {
  return `translate(${x} ${y})`;
}

/**
 * Every triangle that can be closed, with the guides that close it.
 * @param {Puzzle} puzzle
 * @param {Plan} plan
 */
function facetsOf(puzzle, { layout, dots, guides }) {
  return layout.triangles().map((corners, index) => {
    const colour = puzzle.colours?.[index] ?? "currentColor";
    const points = outline(corners.map((dot) => dots[dot]));
    return {
      sides: guides.filter((guide) => layout.guides[guide].every((dot) => corners.includes(dot))),
      element: svg("polygon", { points, fill: colour, stroke: colour }),
    };
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Plan} plan
 */
function detailsOf({ details = [] }, { scale }) {
  const shapes = details.map(([fill, ...xy]) => svg("polygon", { fill, points: xy.join(" ") }));
  return svg("g", { class: "details", transform: `scale(${scale})` }, ...shapes);
}

/** @param {Plan} plan */
function lightsOf(plan) {
  const { layout, dots } = plan;
  /** @type {(kind: string, part: string, corners: Point[]) => SVGElement} */
  const light = (kind, part, corners) =>
    svg("polygon", { class: `light ${kind}`, "data-part": part, points: outline(corners) });
  /** @param {Point[]} ends */
  const band = ([a, b]) => {
    const [dx, dy] = [a.y - b.y, b.x - a.x].map((side) => (side * LIGHT_WIDTH) / distance(a, b));
    /** @type {(end: Point, side: number) => Point} */
    const beside = ({ x, y }, side) => ({ x: x + side * dx, y: y + side * dy });
    return [beside(a, 1), beside(b, 1), beside(b, -1), beside(a, -1)];
  };
  const panes = layout.panes.filter((pane) => pane.guides.length > 0);
  return [
    ...panes.map((pane) =>
      light(
        "pane",
        panePart(layout, pane),
        pane.corners.map((dot) => dots[dot]),
      ),
    ),
    ...plan.guides.map((guide) => light("band", guidePart(guide), band(plan.ends(guide)))),
  ];
}

/**
 * A guide, with the line and the pencil mark that it can turn into.
 * @param {Plan} plan
 * @param {number} guide
 */
function guideOf(plan, guide) {
  const d = `M${outline(plan.ends(guide))}`;
  const cross = "M-.11-.11l.22.22m0-.22l-.22.22";
  return svg(
    "g",
    { class: "guide", "data-guide": guide },
    svg("path", { class: "casing", d }),
    svg("path", { class: "stroke", d }),
    svg("path", { class: "cross", d: cross, transform: placedAt(plan.spots[guide]) }),
  );
}

/**
 * @param {Plan} plan
 * @param {number} dot
 */
function dotOf({ layout, dots }, dot) {
  const isBare = layout.points[dot][2] === null;
  const number = numeral(ORIGIN, 0.6);
  const element = svg(
    "g",
    {
      class: isBare ? "dot is-bare" : "dot",
      "data-part": dotPart(dot),
      transform: placedAt(dots[dot]),
    },
    svg("circle", { class: "ring", r: DOT_RADIUS + 0.1 }),
    svg("circle", { class: "disc", r: isBare ? BARE_DOT_RADIUS : DOT_RADIUS }),
    svg("path", { class: "tick", d: "M-.11 0l.08.09l.14-.17" }),
    number,
  );
  return { element, number };
}

/**
 * Path data from the dot that a drag holds to the pointer, until the drag finds a guide.
 * @param {Plan} plan
 * @param {Point[]} path
 */
function threadOf(plan, path) {
  const { loose } = traced(plan, path);
  if (loose === null || path.length === 1) return null;
  return `M${outline([plan.dots[loose], ...path.slice(-1)])}`;
}

/**
 * The keyboard's cursor: a capsule round the whole of a guide, since two may cross at a spot.
 * @param {Plan} plan
 * @param {number} guide
 */
function capsuleOf(plan, guide) {
  const [a, b] = plan.ends(guide);
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return {
    x: DOT_RADIUS / 2,
    y: -LIGHT_WIDTH,
    width: distance(a, b) - DOT_RADIUS,
    height: 2 * LIGHT_WIDTH,
    rx: LIGHT_WIDTH,
    transform: `${placedAt(a)} rotate(${degrees})`,
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const plan = new Plan(puzzle);
  const { layout } = plan;
  const [width, height] = [puzzle.w * plan.scale, puzzle.h * plan.scale];
  const facets = facetsOf(puzzle, plan);
  const guides = plan.guides.map((guide) => guideOf(plan, guide));
  const dots = layout.dots.map((dot) => dotOf(plan, dot));
  const solid = puzzle.lines.map((ends) => `M${outline(ends.map((dot) => plan.dots[dot]))}`);
  const thread = svg("path", { class: "thread" });
  const linework = svg(
    "g",
    { class: "linework" },
    ...lightsOf(plan),
    ...guides,
    svg("path", { class: "solid", d: solid.join("") }),
    thread,
    ...dots.map(({ element }) => element),
  );
  const picture = svg(
    "g",
    {},
    svg("rect", { class: "grid-paper", width, height }),
    svg("g", { class: "facets" }, ...facets.map(({ element }) => element)),
    detailsOf(puzzle, plan),
    linework,
  );

  /**
   * Say how a guide looks.
   * @param {Position} position
   * @param {number} guide
   */
  function lookOf({ state, needs }, guide) {
    if (state[guide] === DRAWN) return "drawn";
    if (layout.rivals[guide].some((rival) => state[rival] === DRAWN)) return "crossed";
    if (state[guide] === RULED_OUT) return "ruled-out";
    const isRefused = layout.guides[guide].some((dot) => needs[dot] === 0);
    return isRefused && host.options.fade ? "refused" : "open";
  }

  /** @param {State} state */
  function fadedIn(state) {
    const position = new Position(layout, state);
    return (/** @type {number} */ guide) =>
      ["crossed", "refused"].includes(lookOf(position, guide));
  }

  /** @type {import("./gestures.js").Swap | null} */
  let swap = null;

  /**
   * @param {Stroke} stroke
   * @param {State} state
   */
  function gesture(stroke, state) {
    const isFaded = fadedIn(state);
    const changes = moveOf(plan, stroke, state, isFaded, swap);
    if (!stroke.done) return changes;
    swap = swapAfter(plan, stroke, state, isFaded);
    // Making the move clears the line under the board, and in a lesson that line is the coach's.
    if (swap && puzzle !== lesson.puzzle) queueMicrotask(offerSwap);
    return changes;
  }

  function offerSwap() {
    if (picture.hasAttribute("data-finished")) return;
    host.say("Two guides cross there. Tap again for the other one.");
  }

  return {
    svg: svg(
      "svg",
      { viewBox: [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ") },
      picture,
    ),
    draw({ state, stroke, finished }) {
      const position = new Position(layout, state);
      update(picture, { "data-finished": finished });
      update(thread, { d: stroke && threadOf(plan, stroke.path) });
      for (const { sides, element } of facets) {
        update(element, { "data-closed": sides.every((guide) => state[guide] === DRAWN) });
      }
      for (const guide of plan.guides) {
        update(guides[guide], { "data-look": lookOf(position, guide) });
      }
      for (const [dot, needs] of position.needs.entries()) {
        update(dots[dot].element, { "data-full": needs === 0 });
        update(dots[dot].number, { text: needs ? String(needs).replace("-", "−") : null });
      }
    },
    gesture,
    spots: plan.spots,
    step: (guide, direction) => plan.step(guide, direction),
    describe: (guide, state) => describe(puzzle, guide, state),
    narrate: (changes, state) => narrate(puzzle, changes, state),
    outline: (guide) => capsuleOf(plan, guide),
    // A drag runs from dot to dot, and the cursor stands on guides.
    key: ({ key, shiftKey }) => (shiftKey && key in ARROWS ? [] : undefined),
  };
}
