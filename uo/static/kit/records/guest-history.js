/** All that a guest has finished in this browser, in the form that an account takes it in. */

import * as storage from "../lib/storage.js";
import { guestResults } from "./guest-results.js";
import { LONGEST_LOG } from "./outbox.js";
import { loadSave } from "./saves.js";
import { bestTime, dropFromDayLog, readDayLog, solvedDailies, solvedPictures } from "./solved.js";

/** @import { Save } from "./saves.js" */

/**
 * @typedef {object} Claim One result, with as much as the browser still knows of it.
 * @property {string} [slot]
 * @property {string} [code]
 * @property {number} [engine]
 * @property {string} [picture]
 * @property {string} [daily] The day whose daily it is.
 * @property {string | null} [day] The day whose streak it joins.
 * @property {number} [ago] The seconds since it was finished.
 * @property {string} [outcome]
 * @property {number | null} [seconds]
 * @property {number | null} [hints] Null if it is not known whether it was aided.
 * @property {number} [mistakes]
 * @property {number[]} [state]
 * @property {number[][]} [moves]
 *
 * @typedef {object} GuestBoard
 * @property {string} slug
 * @property {Claim} name
 * @property {Save} save
 */

const SAVE_KEY = /^uo:save:([^:]+):([^:]+):(\d+):([^:@]+)(?::([^:@]+))?$/;
const RECORD_KEY = /^uo:([\w-]+):(results|dailies|bests|pictures:.*)$/;
/** Only a result of the site's today needs its log, and no day is this long. */
const LOG_WANTED_SECONDS = 26 * 3600;

export class GuestHistory {
  #log = readDayLog();
  #boards = guestBoards();

  /** The games that it has anything of. */
  get slugs() {
    const recorded = storage.keysFrom("uo:").flatMap((key) => RECORD_KEY.exec(key)?.[1] ?? []);
    const played = this.#boards.map(({ slug }) => slug);
    return [...new Set([...Object.keys(this.#log), ...recorded, ...played])];
  }

  get finished() {
    return this.slugs.flatMap((slug) => this.#results(slug)).length;
  }

  get unfinished() {
    return this.#boards.filter(({ save }) => !save.outcome).length;
  }

  /**
   * List a game's claims, oldest first. The second list must be sent after the first, since only
   * the site can tell which of its pictures and days the first has covered.
   * @param {string} slug
   * @returns {[Claim[], Claim[]]}
   */
  claims(slug) {
    const results = this.#results(slug);
    const marks = solvedDailies(slug)
      .filter((daily) => !results.some((each) => each.daily === daily))
      .map((daily) => ({ daily, hints: null }));
    const pictures = picturesIn(slug).filter(
      ({ slot, picture }) =>
        !results.some((each) => each.slot === slot && each.picture === picture),
    );
    const bests = Object.keys(storage.read(`uo:${slug}:bests`) ?? {})
      .map((slot) => ({ slot, seconds: bestTime(slug, slot) }))
      .filter(
        ({ slot, seconds }) =>
          seconds && !results.some((each) => each.slot === slot && each.seconds === seconds),
      );
    return [
      [...bests, ...results],
      [...marks, ...pictures],
    ];
  }

  /**
   * Remove a game's records, once an account has them. Its boards are not among them.
   * @param {string} slug
   */
  forget(slug) {
    for (const key of storage.keysFrom(`uo:${slug}:`)) {
      if (RECORD_KEY.test(key)) storage.remove(key);
    }
    dropFromDayLog((logged) => logged === slug);
  }

  /**
   * The list of results, the boards and the log each reach back to a different day.
   * @param {string} slug
   * @returns {Claim[]}
   */
  #results(slug) {
    /** @type {Claim[]} */
    const claims = guestResults(slug).map((result) => {
      const { b: slot, s: seconds, code, engine = 1, picture, daily, day } = result;
      const outcome = seconds === null ? "gave-up" : "solved";
      const hints = hintsOf(slug, result);
      return { slot, code, engine, picture, daily, day, outcome, seconds, hints };
    });
    for (const board of this.#boards.filter((each) => each.slug === slug && each.save.outcome)) {
      const { slot, code, engine, daily } = board.name;
      const listed = claims.find(
        (each) =>
          each.slot === slot &&
          each.code === code &&
          each.engine === engine &&
          each.daily === daily,
      );
      if (listed) Object.assign(listed, claimOf(board), { day: listed.day });
      else claims.push(claimOf(board));
    }
    const onTheirDay = new Set(
      claims.flatMap(({ daily, day, outcome }) =>
        daily === day && outcome === "solved" ? day : [],
      ),
    );
    const onlyLogged = Object.entries(this.#log[slug] ?? {})
      .filter(([day]) => !onTheirDay.has(day))
      .map(([day, entry]) => {
        return { slot: entry.b, daily: day, day, seconds: entry.s, hints: hintsOf(slug, entry) };
      });
    return [...onlyLogged, ...claims];
  }
}

/** @returns {GuestBoard[]} Those that were played on, oldest first. */
function guestBoards() {
  const boards = storage.keysFrom(storage.saveKeyOf([])).flatMap((key) => {
    const [, slug, slot, engine, code, daily] = SAVE_KEY.exec(key) ?? [];
    const save = slug ? loadSave(key) : null;
    if (!save || save.player || !(save.outcome || save.log.length + save.hints > 0)) return [];
    return { slug, name: { slot, code, engine: Number(engine), daily }, save };
  });
  return boards.sort((a, b) => a.save.at - b.save.at);
}

/**
 * @param {GuestBoard} board
 * @returns {Claim}
 */
function claimOf({ name, save }) {
  const { hints, mistakes, state, log } = save;
  const ago = Math.max(0, Math.floor((Date.now() - save.at) / 1000));
  const isLogWanted = ago < LOG_WANTED_SECONDS && log.length <= LONGEST_LOG;
  return {
    ...name,
    day: save.ending?.onTheDay ? name.daily : null,
    ago,
    outcome: save.outcome ?? undefined,
    seconds: Math.floor(save.milliseconds / 1000),
    hints,
    mistakes,
    state,
    moves: isLogWanted ? log : undefined,
  };
}

/**
 * A time that does not say whether it was aided must have been, if it beats the unaided best.
 * @param {string} slug
 * @param {{b: string, s: number | null, a?: boolean, c?: true}} entry
 */
function hintsOf(slug, { b, s, a, c }) {
  if (c || a !== undefined) return Number(Boolean(a));
  return s !== null && s < (bestTime(slug, b) ?? Infinity) ? 1 : null;
}

/**
 * @param {string} slug
 * @returns {Claim[]}
 */
function picturesIn(slug) {
  const prefix = `uo:${slug}:pictures:`;
  return storage.keysFrom(prefix).flatMap((key) => {
    const slot = key.slice(prefix.length);
    return solvedPictures(slug, slot).map((picture) => ({ slot, picture }));
  });
}
