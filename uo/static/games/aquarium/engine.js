/** Aquarium's engine: a puzzle from a code, its rules and its solver. */

import { offering, seeded } from "../../kit/engine/interface.js";
import { generate as firstVersion } from "./generator.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";

export const SLOTS = [
  { size: 6, difficulty: "easy" },
  { size: 8, difficulty: "easy" },
  { size: 8, difficulty: "medium" },
  { size: 8, difficulty: "hard" },
  { size: 10, difficulty: "easy" },
  { size: 10, difficulty: "medium" },
  { size: 10, difficulty: "hard" },
  { size: 12, difficulty: "medium" },
  { size: 12, difficulty: "hard" },
];

export const generate = offering(SLOTS, seeded("aquarium", { 1: firstVersion }));
