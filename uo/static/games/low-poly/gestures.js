/** From taps and drags to moves. */

import { distance } from "../../kit/board/path.js";
import { DOT_RADIUS, least } from "./plan.js";
import { DRAWN, OPEN, RULED_OUT } from "./state.js";

/** @import { Change, Point, State, Stroke } from "../../kit/game.js" */
/** @import { Plan } from "./plan.js" */

const TAP_REACH = 0.8;
/** A press that strays no farther than this is still a tap. */
const TAP_SLIP = 0.45;
/** How much farther off a faded guide seems to a tap than a live one. */
const FADED_HANDICAP = 2.5;
const GRAB_REACH = 0.6;
/** The share of a guide's length that a drag must cover. */
const DRAG_SHARE = 0.5;
const WIDEST_MISS = Math.PI / 6;

/**
 * @param {Plan} plan
 * @param {Point} point
 * @param {(guide: number) => boolean} isFaded
 */
function tapped(plan, point, isFaded) {
  // All of a dot's guides meet under it, so a tap there could mean any of them.
  if (plan.dots.some((dot) => distance(dot, point) < DOT_RADIUS * 0.75)) return [];
  const near = plan.guides.filter((guide) => plan.distanceToGuide(point, guide) < TAP_REACH);
  /** @param {number} guide */
  const miss = (guide) =>
    plan.distanceToGuide(point, guide) * (isFaded(guide) ? FADED_HANDICAP : 1);
  return near.length > 0 ? [least(near, miss)] : [];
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
 * Draw, rule out or clear the guides of a stroke. A new line takes the place of those it crosses.
 * @param {Plan} plan
 * @param {Stroke} stroke
 * @param {State} state
 * @param {(guide: number) => boolean} isFaded
 * @returns {Change[]}
 */
export function moveOf(plan, { path, alternate }, state, isFaded) {
  const isTap = path.every((point) => distance(point, path[0]) < TAP_SLIP);
  const guides = isTap ? tapped(plan, path[0], isFaded) : traced(plan, path).guides;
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
