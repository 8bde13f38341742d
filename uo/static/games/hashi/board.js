/** The board: bridges are dragged, tapped, or built from an island that has been picked. */

import { ARROWS } from "../../kit/board/keyboard.js";
import { spotTowards } from "../../kit/board/path.js";
import { Drawing } from "./drawing.js";
import { cycled, gapOfStroke, gapTowards, islandAt, isTap, middleOf } from "./gestures.js";
import { networkOf } from "./network.js";
import { describe, narrate } from "./speech.js";
import { bridgesOf, NO_BRIDGE } from "./state.js";

/** @import { Change, Host, State, Stroke, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./network.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const network = networkOf(puzzle);
  const drawing = new Drawing(puzzle);
  const spots = network.islands.map((island) => middleOf(puzzle, island));

  /**
   * An island that was tapped. The next arrow, or a tap on a neighbour, builds or marks from it.
   * @type {{island: number, marking: boolean} | null}
   */
  let picked = null;

  /**
   * @param {number | undefined} gap
   * @param {boolean} marking
   * @param {State} state
   * @param {boolean} meant False for a preview, which keeps quiet.
   * @returns {Change[]}
   */
  function build(gap, marking, state, meant) {
    if (gap === undefined) return [];
    const change = cycled(gap, marking, state);
    const crosses = change[1] !== NO_BRIDGE && network.isBlocked(gap, bridgesOf(state));
    if (crosses && meant) host.say("Another bridge is in the way.");
    return crosses ? [] : [change];
  }

  /**
   * @param {Stroke} stroke
   * @param {State} state
   */
  function gesture({ path, alternate, done }, state) {
    const from = picked;
    const tapped = isTap(path) ? islandAt(puzzle, path[0]) : undefined;
    if (done) picked = null;
    if (tapped === undefined)
      return build(gapOfStroke(puzzle, path, state), alternate, state, done);

    const gap = network.gapsAt[tapped].find(
      (each) => network.across(each, tapped) === from?.island,
    );
    if (from && gap !== undefined) return build(gap, from.marking || alternate, state, done);
    if (done && tapped !== from?.island) picked = { island: tapped, marking: alternate };
    return [];
  }

  /** @type {NonNullable<View["key"]>} */
  function key(event, island, state) {
    const direction = ARROWS[event.key];
    if (!(direction && (picked || event.shiftKey)) && event.key !== "Escape") return undefined;
    const marking = picked?.marking ?? host.alternate();
    picked = null;
    return direction ? build(gapTowards(puzzle, island, direction), marking, state, true) : [];
  }

  return {
    svg: drawing.svg,
    spots,
    cursorSize: 1.2,
    draw: (scene) => drawing.draw(scene, scene.finished ? undefined : picked?.island),
    sketch: drawing.sketch,
    gesture,
    key,
    step(island, direction) {
      const gap = gapTowards(puzzle, island, direction);
      return gap === undefined
        ? spotTowards(spots, island, direction)
        : network.across(gap, island);
    },
    describe: (island, state) => describe(puzzle, island, state),
    narrate: (changes) => narrate(puzzle, changes),
  };
}
