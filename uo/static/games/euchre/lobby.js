/** Before the deal: the link to share, and who sits where. */

import { find, findAll, update } from "../../kit/lib/dom.js";
import { share } from "../../kit/web/share.js";
import { publicAddress } from "../../kit/web/site.js";
import { optionsForm, readOptions, showOptions } from "./options.js";
import { bodyOf, onAction } from "./requests.js";

/** @import { Connection } from "../../kit/tables/connection.js" */
/** @import { View } from "./view.js" */

/** @param {Connection<View>} connection */
export function wireLobby(connection) {
  /** @type {(path: string, fields?: object) => Promise<unknown>} */
  const send = async (path, fields) => bodyOf(await connection.send(path, fields));
  /** @type {HTMLInputElement} */
  const link = find("#link");
  link.value = publicAddress(location.origin + location.pathname);
  link.addEventListener("focus", () => link.select());
  onAction("share", (button) => share(link.value, button));
  onAction("sit", (button) => send("sit/", { seat: Number(button.dataset.seat) }));
  onAction("start", () => send("start/"));
  optionsForm().addEventListener("change", () => send("options/", readOptions()));
}

/** @param {View} view */
export function drawLobby({ seat: mine, seats, host, options }) {
  for (const chair of findAll(".chair")) {
    const seat = Number(chair.dataset.seat);
    const sitter = seats[seat];
    const notes = [seat === mine && "you", seat === host && "host"].filter(Boolean);
    update(chair, { "data-mine": seat === mine });
    update(find("strong", chair), { text: sitter?.name ?? "" });
    update(find("small", chair), { text: notes.join(", ") });
    find("button", chair).hidden = Boolean(sitter);
  }
  const [isHost, free] = [mine === host, seats.filter((sitter) => !sitter).length];
  const forHost = free
    ? "Send the link to your friends. Bots take any seats left empty."
    : "Everyone is here.";
  const forGuest = free
    ? "Pick a seat to join. Partners sit opposite."
    : "This table is full, but you can watch.";
  const waiting = `Waiting for ${seats[host]?.name} to deal.`;
  update(find("#lobby-status"), { text: isHost ? forHost : mine === null ? forGuest : waiting });
  find("[data-action=start]").hidden = !isHost;
  find("#lobby [data-action=quit]").hidden = mine === null;
  update(find("fieldset", optionsForm()), { disabled: !isHost });
  showOptions(options);
}
