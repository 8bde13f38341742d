/** What a screen reader hears of a spot and of a move. */

import { capitalised, counted, listed } from "../../kit/lib/words.js";
import { cellAt, centreAt, edgeAt } from "./gestures.js";
import { NOWHERE } from "./sky.js";
import { galaxyName, placeAt } from "./wording.js";

/** @import { Change, Point, State } from "../../kit/game.js" */
/** @import { Chart } from "./state.js" */

/**
 * @param {Chart} chart
 * @param {Point} spot
 * @param {State} state
 */
export function describe(chart, spot, state) {
  const place = capitalised(placeAt([2 * spot.x, 2 * spot.y]));
  const [edge, cell] = [edgeAt(chart, spot), cellAt(chart, spot)];
  const isCentre = centreAt(chart, spot) !== NOWHERE;
  const finished = chart.finished(state)[cell];
  if (isCentre) return `${place}: a centre, ${finished === NOWHERE ? "unfinished" : "finished"}`;
  if (edge !== NOWHERE) return `${place}: ${chart.hasLine(state, edge) ? "line" : "open edge"}`;
  if (Number.isInteger(spot.x)) return `${place}: corner`;
  if (finished !== NOWHERE) return `${place}: in ${galaxyName(chart.sky, finished)}, finished`;
  const holder = chart.holderOf(state, cell);
  return `${place}: ${holder === NOWHERE ? "empty" : `held by ${galaxyName(chart.sky, holder)}`}`;
}

/**
 * @param {Chart} chart
 * @param {Change[]} changes
 * @param {State} state
 */
export function narrate(chart, changes, state) {
  const lines = changes.filter(([index]) => index < chart.edges.length);
  const marks = changes.filter(([index]) => index >= chart.edges.length);
  /** @type {[Change[], string, string][]} */
  const effects = [
    [lines.filter(([, value]) => value), "line", "drawn"],
    [lines.filter(([, value]) => !value), "line", "removed"],
    [marks.filter(([, value]) => value), "cell", "marked"],
    [marks.filter(([, value]) => !value), "mark", "removed"],
  ];
  const said = effects
    .filter(([made]) => made.length > 0)
    .map(([made, noun, verb]) => `${counted(made.length, noun)} ${verb}`);
  const finished = new Set(chart.finished(state).filter((galaxy) => galaxy !== NOWHERE));
  return `${listed(said)}. ${finished.size} of ${chart.sky.centres.length} galaxies finished.`;
}
