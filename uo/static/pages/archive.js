/** The archive: adds the days that this browser has solved to those that the server marked. */

import { find, findAll, update } from "../kit/dom.js";
import { solvedDailies } from "../kit/records.js";

function markSolvedDays() {
  const solved = new Set(solvedDailies(document.body.dataset.game ?? ""));
  const days = findAll("#archive [data-day]");
  if (days.length === 0) return;
  for (const day of days) {
    if (solved.has(day.dataset.day ?? "")) day.classList.add("is-solved");
  }
  const unsolved = days.filter((day) => !day.classList.contains("is-solved"));
  const href = unsolved.at(-1)?.getAttribute("href") ?? null;
  update(find("#solved-count"), { text: days.length - unsolved.length });
  update(find("#newest-unsolved"), { href, hidden: !href });
}

markSolvedDays();
window.addEventListener("pageshow", markSolvedDays);
find("#archive").addEventListener("htmx:after:settle", markSolvedDays);
