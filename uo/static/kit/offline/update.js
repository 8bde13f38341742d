/** Telling an open page of a deploy. It never reloads unasked, since someone may be mid-move. */

import { html } from "../lib/dom.js";

export function offerUpdate() {
  if (document.querySelector(".update")) return;
  const href = new URL("../../css/update.css", import.meta.url).href;
  document.head.append(html("link", { rel: "stylesheet", href }));

  const reload = html("button", { class: "button primary" }, "Reload");
  const later = html("button", { class: "button" }, "Later");
  const words = html("p", { role: "alert" }, "The site has been updated.");
  const bar = html("aside", { class: "update", "aria-label": "Update" }, words, later, reload);
  reload.addEventListener("click", () => location.reload());
  later.addEventListener("click", () => bar.remove());
  document.body.append(bar);
}
