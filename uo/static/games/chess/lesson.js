/** A newcomer's first puzzle: a rook is offered, and the other mates on the back rank. */

/** @import { Lesson } from "../../kit/game.js" */
/** @import { Answer, Puzzle } from "./rules.js" */

const answer = ["e2e8", "e1e8"];

/** @type {Lesson<Puzzle, Answer>} */
export const lesson = {
  puzzle: {
    id: "",
    fen: "2r3k1/1p3ppp/8/8/8/7P/4RPP1/4R1K1 b - - 0 1",
    line: ["b7b5", answer[0], "c8e8", answer[1]],
    mates: [[], []],
    rating: 500,
    themes: ["backRankMate"],
  },
  answer,
  goal: "Find White’s best moves, and checkmate the black king.",
  how: () => "Drag the rook on the dashed square to e8.",
};
