/** Star Battle without a page: a puzzle from a code, its rules and its solver. */

import { offering, seeded } from "../../kit/engines/interface.js";
import { generate as firstVersion, generateForCounting, SLOTS } from "./generator.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";
export { SLOTS };

export const generate = offering(
  SLOTS,
  seeded("star-battle", { 1: firstVersion, 2: generateForCounting }),
);
