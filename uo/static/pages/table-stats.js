/** A table game's Stats page, for a guest: fills in this browser's results. */

import { find, findAll, update } from "../kit/lib/dom.js";
import { tableFigures, tableResults } from "../kit/scoring/table-results.js";

const { slug = "", own = "" } = find("#stats").dataset;
const figures = tableFigures(tableResults(slug), own.split(" "));
for (const tile of findAll("[data-tile]")) {
  update(find("strong", tile), { text: figures[tile.dataset.tile ?? ""] ?? 0 });
}
find("#no-games").hidden = figures.played > 0;
