/** Griddles without a page: a puzzle from a code, its rules and its solver. */

import { offering } from "../../kit/engines/interface.js";
import { Library } from "../../kit/engines/library.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";

export const SLOTS = [
  { size: 10, difficulty: "easy" },
  { size: 15, difficulty: "medium" },
  { size: 20, difficulty: "hard" },
];

export const generate = offering(SLOTS, { 1: new Library("griddles").make });
