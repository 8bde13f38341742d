/** Solitaire without a page: a deal from a code, and its rules. */

import { offering } from "../../kit/engines/interface.js";
import { shuffle } from "./generator.js";
import { VARIANTS } from "./position.js";

export { check } from "./rules.js";

export const SLOTS = Object.keys(VARIANTS).map((difficulty) => ({ size: null, difficulty }));

export const generate = offering(SLOTS, { 1: shuffle });
