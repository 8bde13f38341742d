/** Gridlock, as the play kit sees it. */

import { mount } from "./board.js";
import { nextMove } from "./hints.js";
import { lesson } from "./lesson.js";
import { check } from "./rules.js";
import { answerOf, blank, stateOf } from "./state.js";
import { againstPar } from "./wording.js";

/** @import { Game } from "../../kit/game.js" */
/** @import { Move, Puzzle } from "./lot.js" */

/** @type {Game<Puzzle, Move[]>} */
export default {
  blank,
  stateGrows: true,
  answerOf,
  stateOf,
  check,
  // An illegal move is never made, and any legal one can be driven back.
  problems: () => [],
  mistake: () => null,
  deduction: nextMove,
  mount,
  lesson,
  epilogue: (puzzle, _answer, { state, outcome }) =>
    outcome === "solved" ? againstPar(answerOf(puzzle, state).length, puzzle.par) : "",
};
