/** The button that unfolds the site's links and a game's tabs, which a short screen puts away. */

import { find, update } from "../kit/lib/dom.js";

const button = find("#site-menu");
const isUnfolded = () => document.body.hasAttribute("data-unfolded");

/** @param {boolean} unfolded */
function show(unfolded) {
  update(document.body, { "data-unfolded": unfolded });
  update(button, { "aria-expanded": String(unfolded) });
}

button.addEventListener("click", () => {
  show(!isUnfolded());
  if (isUnfolded()) find(".masthead a").focus();
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Node && !button.contains(target)) show(false);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isUnfolded()) return;
  show(false);
  button.focus();
});
