/** The front page is the same for everyone, but for a streak at stake and unfinished puzzles. */

import { utcToday } from "../kit/lib/calendar.js";
import { find, findAll, update } from "../kit/lib/dom.js";
import { loggedDays, readDayLog } from "../kit/records/solved.js";
import { streak } from "../kit/scoring/streaks.js";
import { unfinishedGiven, unfinishedIn } from "../kit/unfinished/list.js";
import { drawReminder } from "../kit/unfinished/reminder.js";
import { isOfflineCopy, isStaticExport, userId } from "../kit/web/site.js";

const dating = isStaticExport ? await import("../kit/export/page-dates.js") : null;
const card = find(".dailies-card");
const line = find("#dailies-line");
const usualLine = line.textContent;

function drawStake() {
  const day = card.dataset.day ?? utcToday();
  dating?.drawDateline(day);
  const days = loggedDays(readDayLog());
  const atStake = days.includes(day) ? 0 : streak(days, day);
  line.textContent = atStake
    ? `Your ${atStake}-day streak is at stake. Solve one today.`
    : usualLine;
  card.classList.toggle("is-at-stake", atStake > 0);
}

// The server speaks for an account.
if (!isOfflineCopy && !userId) {
  drawStake();
  window.addEventListener("pageshow", drawStake);
}

async function drawUnfinished() {
  const tiles = findAll(".shelf [data-game]");
  const slugs = tiles.map(({ dataset }) => dataset.game ?? "");
  const puzzles = [...(await unfinishedIn(slugs)), ...unfinishedGiven(slugs)];
  drawReminder(puzzles);
  for (const tile of tiles) {
    const count = puzzles.filter(({ slug }) => slug === tile.dataset.game).length;
    update(find(".begun", tile), { text: `${count} in progress`, hidden: count === 0 });
  }
}

drawUnfinished();
window.addEventListener("pageshow", ({ persisted }) => persisted && drawUnfinished());
