// What Solitaire's tests ask of JavaScript.

import { Layout } from "../../../uo/static/games/solitaire/layout.js";
import { legalMoves, withFollowers } from "../../../uo/static/games/solitaire/moves.js";
import { isTurn, PILES, Position, STOCK } from "../../../uo/static/games/solitaire/position.js";
import { fault, replay } from "../../../uo/static/games/solitaire/rules.js";
import { stream } from "../../../uo/static/kit/stream.js";

const TRIES_A_TURN = 12;

/** Play on at random after some moves, noting each position and the verdict on some wild tries. */
export function randomPlay(puzzle, opening, turns, seed) {
  const draws = stream(seed);
  const wildMove = () => [draws.int(PILES), draws.int(PILES), draws.pick([0, 1, 1, 1, 2, 3])];
  const record = [];
  let position = Position.dealt(puzzle);
  for (let turn = 0; turn < opening.length + turns; turn++) {
    const legal = legalMoves(position);
    if (legal.length === 0) break;
    const tries = [...legal, ...Array.from({ length: TRIES_A_TURN }, wildMove)];
    const verdicts = tries.map((move) => [move, fault(position, move)]);
    const move = opening[turn] ?? draws.pick(legal);
    position = position.after(move);
    record.push({ verdicts, move, piles: position.piles, hidden: position.hidden });
  }
  return record;
}

/** The points of each stroke that plays these moves, leaving out what the board does unasked. */
export function strokesFor(puzzle, answer, aspect, first) {
  const { positions } = replay(puzzle, answer);
  const layout = new Layout(positions[0], aspect);
  const strokes = [];
  for (let made = first; made < answer.length; ) {
    const [position, move] = [positions[made], answer[made]];
    const [source, target, cards] = move;
    const stroke = isTurn(move)
      ? [layout.handleOf(position, STOCK, 1)]
      : [layout.handleOf(position, source, cards), layout.handleOf(position, target, 1)];
    strokes.push(stroke.map(({ x, y }) => [x, y]));
    made += withFollowers(position, move, { autoHome: true, autoFinish: true }).length;
  }
  return strokes;
}
