import { GridBoard } from "../../kit/board/grid-board.js";
import { svg, update } from "../../kit/lib/dom.js";
import { check, lit } from "./engine.js";

function mount(puzzle) {
  const board = new GridBoard(puzzle);
  const lamps = lit(puzzle).map((wanted) =>
    svg("circle", { class: "lamp", r: 0.3, "data-wanted": wanted }),
  );
  board.over.append(...lamps.map((lamp, cell) => board.centred(cell, lamp)));
  return {
    svg: board.svg,
    spots: board.spots,
    draw({ state }) {
      for (const cell of board.cells) update(lamps[cell], { "data-lit": state[cell] });
    },
    gesture: ({ path }, state) => board.cellsAlong(path).map((cell) => [cell, 1 - state[cell]]),
    describe: (cell, state) => (state[cell] ? "Lit." : "Dark."),
    narrate: () => "Switched.",
  };
}

export default {
  blank: ({ w, h }) => Array(w * h).fill(0),
  answerOf: (_, state) => [...state],
  stateOf: (_, answer) => [...answer],
  check,
  problems: () => [],
  mistake: () => null,
  deduction: () => null,
  mount,
  lesson: {
    puzzle: { game: "lamps", w: 2, h: 2, columns: [0, 1] },
    answer: [1, 0, 0, 1],
    goal: "Light the ringed lamps.",
    how: () => "Tap it.",
  },
};
