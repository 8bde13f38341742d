/** The archive: marks the days that are begun, and those whose solve only this browser knows of. */

import { slotKey } from "../kit/engines/slots.js";
import { find, findAll, update } from "../kit/lib/dom.js";
import { solvedDailies } from "../kit/records/solved.js";
import { unfinishedIn } from "../kit/unfinished/list.js";
import { address, userId } from "../kit/web/site.js";

const slug = document.body.dataset.game ?? "";

/** For an account, those are the ones that are yet to be sent. */
async function solvedHere() {
  if (!userId) return solvedDailies(slug);
  const { unsentResults } = await import("../kit/records/outbox.js");
  const solves = unsentResults().filter(({ body }) => body.outcome === "solved");
  return solves.filter((letter) => letter.slug === slug).map(({ day }) => day);
}

async function markSolvedDays() {
  const solved = new Set(await solvedHere());
  const days = findAll("#archive [data-day]");
  if (days.length === 0) return;
  for (const day of days) {
    if (solved.has(day.dataset.day ?? "")) day.className = "day is-solved";
  }
  const unsolved = days.filter((day) => !day.classList.contains("is-solved"));
  const href = unsolved.at(-1)?.getAttribute("href") ?? null;
  update(find("#solved-count"), { text: days.length - unsolved.length });
  update(find("#newest-unsolved"), { href, hidden: !href });
}

async function markDays() {
  await markSolvedDays();
  const begun = await unfinishedIn([slug]);
  for (const cell of findAll("#archive [data-day]:not(.is-solved)")) {
    const puzzle = begun.find(({ day }) => day === cell.dataset.day);
    cell.classList.toggle("is-unfinished", Boolean(puzzle));
    // A day may have three dailies, and the link should open the one that was begun.
    const query = { day: cell.dataset.day, slot: puzzle && slotKey(puzzle.name) };
    if (puzzle) update(cell, { href: address(`games/${slug}/`, query) });
  }
}

markDays();
window.addEventListener("pageshow", markDays);
find("#archive").addEventListener("htmx:after:settle", markDays);
