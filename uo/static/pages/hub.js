/** The front page is the same for everyone, but for a word when this browser's streak is at stake. */

import { utcToday } from "../kit/calendar.js";
import { find } from "../kit/dom.js";
import { loggedDays, readDayLog } from "../kit/records.js";
import { isKeptPage, isKeyless } from "../kit/site.js";
import { streak } from "../kit/streaks.js";

const dating = isKeyless ? await import("../kit/keyless/dating.js") : null;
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

if (!isKeptPage) {
  drawStake();
  window.addEventListener("pageshow", drawStake);
}
