/** A league's page: sharing its invite link. */

import { find, update } from "../kit/lib/dom.js";
import { share } from "../kit/web/share.js";

/** @type {HTMLInputElement} */
const invite = find("#invite");
const button = find("#share");

invite.addEventListener("focus", () => invite.select());
button.addEventListener("click", () => share(invite.value, button));
update(button, { disabled: false });
