// Under Node there is no localStorage, so the kit's storage keeps everything in memory.

import { takeNews } from "../../uo/static/kit/dailies/news.js";
import * as storage from "../../uo/static/kit/lib/storage.js";
import { addToDayLog, readDayLog } from "../../uo/static/kit/records/solved.js";
import { bestStreak, streak } from "../../uo/static/kit/scoring/streaks.js";

function forgetAll() {
  for (const key of storage.keysFrom("uo:")) storage.remove(key);
}

export function streaksOf(days, today, daysOff = []) {
  return [streak(days, today, daysOff), bestStreak(days, daysOff)];
}

export function newsOf(looks) {
  forgetAll();
  return looks.map(takeNews);
}

export function logAfter(additions, today) {
  forgetAll();
  for (const solves of additions) addToDayLog(solves, today);
  return readDayLog();
}
