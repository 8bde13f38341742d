import { offering, seeded } from "../../kit/engine/interface.js";
import { generate as generateFirst, RECIPES } from "./generator.js";

export { check } from "./rules.js";
export { solve } from "./solver.js";

export const SLOTS = RECIPES.map(({ size, difficulty }) => ({ size, difficulty }));

export const generate = offering(SLOTS, seeded("galaxies", { 1: generateFirst }));
