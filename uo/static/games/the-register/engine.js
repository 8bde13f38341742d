/** The Register's engine: the twin of uo/engines/the_register. */

import { ALPHABET, offering } from "../../kit/engines/interface.js";
import { generate as firstVersion } from "./generator.js";
import { TIERS } from "./solver.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";

export const SLOTS = Object.keys(TIERS).map((difficulty) => ({ size: null, difficulty }));

export const generate = offering(SLOTS, { 1: firstVersion }, RegExp(`^[${ALPHABET}]{8}$`));
