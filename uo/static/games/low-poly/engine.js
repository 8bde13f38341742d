/** Low Poly without a page: a puzzle from a code, its rules and its solver. */

import { offering } from "../../kit/engines/interface.js";
import { Library } from "../../kit/engines/library.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";

export const SLOTS = [
  { size: 40, difficulty: "easy" },
  { size: 55, difficulty: "medium" },
  { size: 90, difficulty: "hard" },
];

export const generate = offering(SLOTS, { 1: new Library("low-poly").make });
