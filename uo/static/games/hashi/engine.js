/** Hashi: join the islands with bridges, giving each its number. */

import { offering, seeded } from "../../kit/engine/interface.js";
import { generate as generateVersion1, SLOTS } from "./generator.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";
export { SLOTS };

export const generate = offering(SLOTS, seeded("hashi", { 1: generateVersion1 }));
