// Follows the hints through puzzles, and reads typed moves.

import assert from "node:assert/strict";
import { deduction } from "../../../uo/static/games/chess/hints.js";
import { check } from "../../../uo/static/games/chess/rules.js";
import { answerOf, blank } from "../../../uo/static/games/chess/state.js";
import { movesMeant } from "../../../uo/static/games/chess/typing.js";
import { Chess } from "../../../uo/static/vendor/chess.js/chess.js";

export function meant(fen, typed) {
  return movesMeant(typed, new Chess(fen).moves({ verbose: true })).map((move) => move.lan);
}

export function follow(puzzle, answer) {
  const state = blank(puzzle);
  const texts = answer.map(() => {
    const { text, changes } = deduction(puzzle, state, answer);
    for (const [turn, move] of changes) state[turn] = move;
    return text;
  });
  assert.equal(check(puzzle, answerOf(puzzle, state)), null);
  return texts;
}
