/** Knaves' engine: the twin of uo/engines/knaves. */

import { offering, seeded } from "../../kit/engines/interface.js";
import { generate as firstVersion, SLOTS } from "./generator.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";
export { SLOTS };

export const generate = offering(SLOTS, seeded("knaves", { 1: firstVersion }));
