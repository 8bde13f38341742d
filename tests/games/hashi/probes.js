// What Hashi's engine tests ask of JavaScript beyond a single call.

import { generate } from "../../../uo/static/games/hashi/generator.js";
import { stream } from "../../../uo/static/kit/stream.js";

export function lastResort(slot, seed) {
  return generate(slot, stream(seed), 0);
}
