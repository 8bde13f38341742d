/** The site day, as the server last told it. Only a site with none uses the device's date. */

import { isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";
import { address, isStaticExport } from "./site.js";

/** @import { PuzzleName } from "../engines/interface.js" */

/**
 * @typedef {object} Heard A reply of the daily API, and the device's clock when it came.
 * @property {string} date
 * @property {number} ends_in
 * @property {PuzzleName[]} puzzles
 * @property {number} at
 */

const PATIENCE_MILLISECONDS = 8000;
const RECHECK_MILLISECONDS = 5000;

/** @param {Heard} heard */
export function secondsLeft(heard) {
  // Only the time that has passed is read from the clock. One that went backwards says nothing.
  const passed = (Date.now() - heard.at) / 1000;
  return passed < 0 ? 0 : heard.ends_in - passed;
}

/**
 * @param {string} slug
 * @param {string | null} day
 * @returns {Promise<Heard | null>} Null if the server is out of reach.
 */
async function ask(slug, day) {
  if (isStaticExport) return (await import("../export/schedule.js")).hear(slug, day);
  const reply = await fetch(address(`games/${slug}/api/daily/`, { day }), {
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).catch(() => null);
  if (!reply || reply.status >= 500) return null;
  const body = await reply.json();
  if (!reply.ok) throw new Error(body.error);
  // The service worker's copy says when it was heard, and holds only until its day ends.
  if ("at" in body) return secondsLeft(body) > 0 ? body : null;
  return { ...body, at: Date.now() };
}

/**
 * Get today's date with a day's puzzles. Offline, the last day heard holds until it runs out.
 * @param {string} slug
 * @param {string | null} day Null for today's puzzles.
 * @returns {Promise<Heard>}
 */
export async function hearDailies(slug, day) {
  const key = `uo:${slug}:today`;
  const fresh = await ask(slug, day);
  if (fresh) {
    if ((day ?? fresh.date) === fresh.date) storage.write(key, fresh);
    return fresh;
  }
  const last = storage.read(key, (heard) => isDay(heard.date) && heard.puzzles.length > 0);
  if (last && (day ? day === last.date : secondsLeft(last) > 0)) return last;
  throw new Error("New dailies need a connection.");
}

/** Knows whether the day that a page was opened on is still going. */
export class SiteDay {
  #slug;
  #heard;
  #date;

  /**
   * @param {string} slug A game to ask through.
   * @param {Heard} heard
   */
  constructor(slug, heard) {
    this.#slug = slug;
    this.#heard = heard;
    this.#date = heard.date;
  }

  /** Ask the server only when the device thinks that the time is up, since it may be wrong. */
  async hasTurned() {
    if (this.#heard.date === this.#date && secondsLeft(this.#heard) <= 0) {
      const fresh = await ask(this.#slug, null).catch(() => null);
      if (!fresh) return true;
      this.#heard = fresh;
    }
    return this.#heard.date !== this.#date;
  }

  /**
   * Call back once. It polls, because one long timeout stands still while a phone sleeps.
   * @param {() => void} callback
   */
  whenTurned(callback) {
    const check = async () => {
      if (await this.hasTurned()) callback();
      else setTimeout(check, RECHECK_MILLISECONDS);
    };
    check();
  }
}
