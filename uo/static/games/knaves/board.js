/** Knaves' board: the islanders on their beach, with what they say beside it. */

import { clamp, spotTowards } from "../../kit/board/path.js";
import { counted } from "../../kit/lib/words.js";
import { Beach } from "./beach.js";
import { afterKey, afterTap } from "./gestures.js";
import { problems } from "./problems.js";
import { check } from "./rules.js";
import { GIVEN, marksOf, verdictIndex } from "./state.js";
import { rolesOn, subjectsOf } from "./statements.js";
import { Talk } from "./talk.js";
import { tell } from "./telling.js";
import { MARK_PHRASES, namesIn } from "./wording.js";

/** @import { Change, Host, State, View } from "../../kit/game.js" */
/** @import { Puzzle } from "./rules.js" */

/**
 * Why a verdict cannot be given yet, going by the marks and not the statements.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
function objection(puzzle, state) {
  const isWhole = marksOf(state).every((mark) => rolesOn(puzzle.spy).includes(mark));
  return isWhole ? problems(puzzle, state).at(0)?.text : "First say what each islander is.";
}

/**
 * A wrong verdict is answered with a hint, so guessing is never cheaper than asking.
 * @param {Puzzle} puzzle
 * @param {Host} host
 */
function giveVerdict(puzzle, host) {
  const [reason, marks] = [objection(puzzle, host.state()), marksOf(host.state())];
  if (reason) return host.say(reason);
  if (check(puzzle, marks) === null) return host.play([[verdictIndex(puzzle), GIVEN]]);
  host.mistake(marks.join(""));
  host.hint();
  host.say("Not quite.");
}

/**
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {View}
 */
export function mount(puzzle, host) {
  const names = namesIn(puzzle);
  /** @type {(islander: number, alternate: boolean, state: State) => Change[]} */
  const tapping = (islander, alternate, state) =>
    islander < 0 ? [] : [[islander, afterTap(state[islander], alternate, puzzle.spy)]];
  /** @type {(islander: number, mark: number) => string} */
  const standing = (islander, mark) => `${names[islander]}: ${MARK_PHRASES[mark]}.`;

  const beach = new Beach(puzzle);
  const talk = new Talk(puzzle, {
    onFace(islander, alternate) {
      host.play(tapping(islander, alternate !== host.alternate(), host.state()));
    },
    onListen(speaker) {
      beach.spotlight(speaker, speaker === undefined ? [] : subjectsOf(puzzle.statements[speaker]));
    },
    onVerdict: () => giveVerdict(puzzle, host),
  });

  return {
    svg: beach.svg,
    clues: talk.element,
    spots: beach.spots,
    hidesAlternate: !puzzle.spy,
    outline: (islander) => beach.outline(islander),
    // Left and right go through the islanders in order, from the end of one row to the next.
    step(islander, direction) {
      if (direction.x === 0) return spotTowards(beach.spots, islander, direction);
      return clamp(islander + direction.x, 0, names.length - 1);
    },
    draw({ state, finished }) {
      beach.draw(marksOf(state), finished);
      talk.draw(marksOf(state), { isReady: !objection(puzzle, state), finished });
    },
    gesture: ({ path, alternate }, state) => tapping(beach.islanderAt(path[0]), alternate, state),
    key({ key }, islander, state) {
      if (key.toLowerCase() === "v") {
        giveVerdict(puzzle, host);
        return [];
      }
      const mark = afterKey(state[islander], key, puzzle.spy);
      return mark === undefined ? undefined : [[islander, mark]];
    },
    describe: (islander, state) =>
      `${standing(islander, state[islander])} Says: “${tell(puzzle, islander)}”`,
    narrate(changes) {
      const [[index, mark]] = changes;
      if (changes.length > 1) return `${counted(changes.length, "mark")} changed.`;
      return index === verdictIndex(puzzle) ? "The verdict is right." : standing(index, mark);
    },
  };
}
