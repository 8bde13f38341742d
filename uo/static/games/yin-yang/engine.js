/** Yin-Yang: each colour is connected, and no 2×2 block is all one colour. */

import { offering, seeded } from "../../kit/engine/interface.js";
import { generate as firstVersion, SLOTS } from "./generator.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";
export { SLOTS };

export const generate = offering(SLOTS, seeded("yin-yang", { 1: firstVersion }));
