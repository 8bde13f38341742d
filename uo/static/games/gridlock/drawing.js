/** The pictures: the lot's ground, and toy cars seen from above. Lengths are in cells. */

import { svg } from "../../kit/lib/dom.js";
import { boxOf } from "./gestures.js";
import { EXIT_ROW, isAcross, RED, SIDE } from "./lot.js";
import { arrowPart, bayPart, carPart, waitingPart } from "./parts.js";

/** @import { Car } from "./lot.js" */

const PAINTS = 7;
const STAR = "M0-.23.066-.09.22-.07.107.035.135.186 0 .113-.135.186-.107.035-.22-.07-.066-.09Z";

/**
 * A rounded rectangle that is centred on a car's long axis, unless it is given a `y`.
 * @param {string} name
 * @param {{x: number, y?: number, width: number, height: number, rx: number}} box
 */
function block(name, box) {
  return svg("rect", { class: name, y: -box.height / 2, ...box });
}

/**
 * @param {string} name
 * @param {string} d
 */
function shape(name, d) {
  return svg("path", { class: name, d });
}

/** @param {number[]} axles */
function wheels(axles) {
  return axles.map((x) => block("wheels", { x: x - 0.16, width: 0.32, height: 0.88, rx: 0.06 }));
}

/** @param {number} x */
function lamps(x) {
  return [-0.27, 0.13].map((y) => block("lamp", { x, y, width: 0.07, height: 0.14, rx: 0.035 }));
}

/**
 * Facing right, round its middle.
 * @param {boolean} isStriped
 */
function saloon(isStriped) {
  return [
    ...wheels([-0.5, 0.5]),
    block("body", { x: -0.92, width: 1.84, height: 0.78, rx: 0.26 }),
    ...(isStriped ? [shape("stripes", "M-.9-.08H.9M-.9.08H.9")] : []),
    shape("glass", "M-.52-.28.42-.31Q.62 0 .42.31L-.52.28Q-.66 0-.52-.28Z"),
    block("roof", { x: -0.38, width: 0.66, height: 0.56, rx: 0.1 }),
    ...lamps(0.77),
  ];
}

function truck() {
  return [
    ...wheels([-1.02, -0.62, 0.98]),
    block("wheels", { x: 0.5, width: 0.3, height: 0.4, rx: 0 }),
    block("body", { x: 0.7, width: 0.72, height: 0.76, rx: 0.18 }),
    shape("glass", "M1-.27 1.16-.3Q1.26 0 1.16.3L1 .27Z"),
    ...lamps(1.3),
    block("body", { x: -1.42, width: 2.04, height: 0.8, rx: 0.08 }),
    block("roof", { x: -1.32, width: 1.84, height: 0.6, rx: 0.04 }),
    shape("ribs", "M-1.1-.22v.44M-.88-.22v.44M.08-.22v.44M.3-.22v.44"),
  ];
}

/**
 * A car round its middle, with all that a hint can light on it.
 * @param {Car} car
 * @param {number} index
 */
export function drawCar(car, index) {
  const isTruck = car.length > 2;
  const turn = isAcross(car) ? 0 : 90;
  const facing = index % 2 === 0 ? 1 : -1;
  const roof = (isTruck ? -0.4 : -0.05) * facing;
  const badge =
    index === RED ? shape("star", STAR) : svg("text", { class: "letter", y: 0.13 }, car.letter);
  badge.setAttribute("transform", isAcross(car) ? `translate(${roof})` : `translate(0 ${roof})`);
  const arrows = [-1, 1].map((sign) =>
    svg("path", {
      class: "arrow",
      "data-part": arrowPart(car, sign),
      transform: `rotate(${turn}) scale(${sign} 1) translate(${car.length / 2 - 0.08})`,
      d: "M0 0-.3-.3v.17h-.24v.26h.24v.17Z",
    }),
  );
  return svg(
    "g",
    {
      class: "car",
      "data-part": carPart(car),
      "data-paint": index === RED ? "red" : index % PAINTS,
    },
    svg(
      "g",
      { class: "shell", "data-part": waitingPart(car) },
      svg(
        "g",
        { transform: `rotate(${turn}) scale(${facing} 1)` },
        block("halo", { x: -car.length / 2, width: car.length, height: 1, rx: 0.24 }),
        ...(isTruck ? truck() : saloon(index === RED)),
      ),
      badge,
      ...arrows,
    ),
  );
}

/**
 * Every place where a car could stand, each unseen until a hint points to it.
 * @param {Car} car
 */
export function drawBays(car) {
  return Array.from({ length: SIDE - car.length + 1 }, (_, offset) =>
    svg("rect", {
      class: "bay",
      "data-part": bayPart(car, offset),
      rx: 0.2,
      ...boxOf(car, offset),
    }),
  );
}

/** The tarmac with its markings, and the kerb with a gap for the exit. */
export function drawGround() {
  const corners = Array.from({ length: (SIDE - 1) ** 2 }, (_, corner) => {
    const [x, y] = [1 + (corner % (SIDE - 1)), 1 + Math.floor(corner / (SIDE - 1))];
    return `M${x - 0.1} ${y}h.2M${x} ${y - 0.1}v.2`;
  });
  const [near, far] = [-0.12, SIDE + 0.12];
  const kerb = [
    `M${far + 0.3} ${EXIT_ROW - 0.08}H${far}V.1Q${far} ${near} ${SIDE - 0.1} ${near}`,
    `H.1Q${near} ${near} ${near} .1V${SIDE - 0.1}Q${near} ${far} .1 ${far}`,
    `H${SIDE - 0.1}Q${far} ${far} ${far} ${SIDE - 0.1}V${EXIT_ROW + 1.08}h.3`,
  ].join("");
  return svg(
    "g",
    {},
    shape("tarmac", kerb),
    shape("markings", corners.join("")),
    shape("exit", `M${SIDE + 0.1} ${EXIT_ROW + 0.28}l.2.22-.2.22`),
    shape("kerb", kerb),
  );
}

/** @param {number} cell */
export function drawStop(cell) {
  const [cx, cy] = [(cell % SIDE) + 0.5, Math.floor(cell / SIDE) + 0.5];
  return svg("circle", { class: "stop", cx, cy, r: 0.13 });
}
