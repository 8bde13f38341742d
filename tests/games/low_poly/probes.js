import { layoutOf } from "../../../uo/static/games/low-poly/layout.js";

export function triangles(puzzle) {
  return layoutOf(puzzle).triangles();
}
