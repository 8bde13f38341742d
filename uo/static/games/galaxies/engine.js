/** Galaxies without a page: a puzzle from a code, its rules and its solver. */

import { offering, seeded } from "../../kit/engines/interface.js";
import { generate as firstVersion, SLOTS } from "./generator.js";
import { generate as secondVersion } from "./second-version.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";
export { SLOTS };

export const generate = offering(SLOTS, seeded("galaxies", { 1: firstVersion, 2: secondVersion }));
