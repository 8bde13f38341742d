import { offering, seeded } from "../../kit/engines/interface.js";

const SLOTS = [2, 3, 4].map((size) => ({ size, difficulty: null }));

export function lit({ w, columns }) {
  return columns.flatMap((column) => Array.from({ length: w }, (_, x) => Number(x === column)));
}

function firstVersion({ size }, stream) {
  const columns = Array.from({ length: size }, () => stream.int(size));
  const puzzle = { game: "lamps", w: size, h: size, columns };
  return { puzzle, answer: lit(puzzle) };
}

export const generate = offering(SLOTS, seeded("lamps", { 1: firstVersion }));

export function check(puzzle, answer) {
  return String(answer) === String(lit(puzzle)) ? null : "lamps";
}
