/** Target without a page: a puzzle from a code, and its rules. */

import { offering, seeded } from "../../kit/engines/interface.js";
import { generate as generateFirst, SLOTS } from "./generator.js";

export { check } from "./rules.js";
export { SLOTS };

export const generate = offering(SLOTS, seeded("target", { 1: generateFirst }));
