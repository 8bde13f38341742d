/** Euchre's page: the first screen, or a table. */

import { onAction, openTable } from "../games/euchre/requests.js";
import { showStart } from "../games/euchre/start.js";
import { showTable } from "../games/euchre/table.js";
import { find } from "../kit/lib/dom.js";

const { table } = find("#euchre").dataset;

find("[data-tab=play]").setAttribute("aria-current", "page");
onAction("guided", () => openTable({ guided: true }));
if (table) showTable(table);
else showStart();
