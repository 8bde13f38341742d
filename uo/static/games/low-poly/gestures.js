/** From taps and drags to moves. */

import { distance } from "../../kit/board/path.js";
import { DOT_RADIUS, least } from "./plan.js";
import { DRAWN, OPEN, RULED_OUT } from "./state.js";

/** @import { Change, Point, State, Stroke } from "../../kit/game.js" */
/** @import { Plan } from "./plan.js" */
/** @typedef {{drawn: number, other: number}} Swap Two guides that cross under a tap. */

const TAP_REACH = 0.8;
/** A press that strays no farther than this is still a tap. */
const TAP_SLIP = 0.45;
/** Less than the room round any guide's spot, so that a key never has to choose. */
const TOO_CLOSE_TO_TELL = 0.12;
const SWAP_REACH = 0.35;
const GRAB_REACH = 0.6;
/** The share of a guide's length that a drag must cover. */
const DRAG_SHARE = 0.5;
const WIDEST_MISS = Math.PI / 6;

/** @param {Point[]} path */
function isTap(path) {
  return path.every((point) => distance(point, path[0]) < TAP_SLIP);
}

/**
 * List the guides that a tap could mean, the likeliest first: the nearest, and at a crossing
 * those that a finger cannot tell from it. Of these, a line comes first and a faded guide last.
 * @param {Plan} plan
 * @param {Point} point
 * @param {State} state
 * @param {(guide: number) => boolean} isFaded
 */
function tapped(plan, point, state, isFaded) {
  // All of a dot's guides meet under it, so a tap there could mean any of them.
  if (plan.dots.some((dot) => distance(dot, point) < DOT_RADIUS * 0.75)) return [];
  /** @param {number} guide */
  const miss = (guide) => plan.distanceToGuide(point, guide);
  const nearest = least(plan.guides, miss);
  if (miss(nearest) >= TAP_REACH) return [];
  /** @param {number} guide */
  const doubt = (guide) => (state[guide] === DRAWN ? 0 : isFaded(guide) ? 2 : 1);
  return [nearest, ...plan.layout.rivals[nearest]]
    .filter((guide) => miss(guide) - miss(nearest) < TOO_CLOSE_TO_TELL)
    .sort((a, b) => doubt(a) - doubt(b) || miss(a) - miss(b));
}

/**
 * Find the guide that a drag from `dot` is following, unless it is nearer to a solid line.
 * @param {Plan} plan
 * @param {number} dot
 * @param {Point} point
 */
function followed({ dots, layout }, dot, point) {
  const start = dots[dot];
  /** @param {Point} end */
  const heading = (end) => Math.atan2(end.y - start.y, end.x - start.x);
  /** @param {number} end */
  const miss = (end) => Math.acos(Math.cos(heading(dots[end]) - heading(point)));
  const guides = layout.guidesAt[dot];
  const ends = guides.map((guide) => layout.otherEnd(guide, dot));
  const end = least([...ends, ...layout.around[dot]], miss);
  const isFarEnough = distance(start, point) >= DRAG_SHARE * distance(start, dots[end]);
  if (!ends.includes(end) || !isFarEnough || miss(end) > WIDEST_MISS) return null;
  return { guide: guides[ends.indexOf(end)], end };
}

/**
 * List the guides that a drag from a dot has followed. It may run on from each dot it reaches.
 * While it follows none, `loose` is the dot that it hangs from.
 * @param {Plan} plan
 * @param {Point[]} path
 */
export function traced(plan, path) {
  let dot = least(plan.layout.dots, (each) => distance(plan.dots[each], path[0]));
  if (distance(plan.dots[dot], path[0]) > GRAB_REACH) return { guides: [], loose: null };
  const guides = [];
  let ahead = null;
  for (const point of path) {
    ahead = followed(plan, dot, point);
    if (ahead && distance(point, plan.dots[ahead.end]) < DOT_RADIUS) {
      guides.push(ahead.guide);
      [dot, ahead] = [ahead.end, null];
    }
  }
  return ahead ? { guides: [...guides, ahead.guide], loose: null } : { guides, loose: dot };
}

/**
 * Tell which guide a tap at a crossing draws and which it passes over, for a next tap to swap them.
 * @param {Plan} plan
 * @param {Stroke} stroke
 * @param {State} state
 * @param {(guide: number) => boolean} isFaded
 * @returns {Swap | null}
 */
export function swapAfter(plan, { path, alternate }, state, isFaded) {
  const [drawn, other] = isTap(path) && !alternate ? tapped(plan, path[0], state, isFaded) : [];
  return other === undefined || state[drawn] === DRAWN ? null : { drawn, other };
}

/**
 * Draw, rule out or clear the guides of a stroke. A new line takes the place of those it crosses.
 * @param {Plan} plan
 * @param {Stroke} stroke
 * @param {State} state
 * @param {(guide: number) => boolean} isFaded
 * @param {Swap | null} [swap] What the stroke before this one left on offer.
 * @returns {Change[]}
 */
export function moveOf(plan, { path, alternate }, state, isFaded, swap = null) {
  const [point] = path;
  const swaps =
    swap &&
    !alternate &&
    state[swap.drawn] === DRAWN &&
    [swap.drawn, swap.other].every((guide) => plan.distanceToGuide(point, guide) < SWAP_REACH);
  const byTap = () => (swaps ? [swap.other] : tapped(plan, point, state, isFaded).slice(0, 1));
  const guides = isTap(path) ? byTap() : traced(plan, path).guides;
  const mark = alternate ? RULED_OUT : DRAWN;
  const value = state[guides[0]] === mark ? OPEN : mark;
  const after = [...state];
  for (const guide of guides) {
    after[guide] = value;
    for (const rival of plan.layout.rivals[guide]) {
      if (value === DRAWN && after[rival] === DRAWN) after[rival] = OPEN;
    }
  }
  return [...after.entries()].filter(([guide, each]) => each !== state[guide]);
}
