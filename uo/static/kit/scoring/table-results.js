/** A guest's results in table games, and the figures that they add up to. */

import { isDay } from "../lib/calendar.js";
import * as storage from "../lib/storage.js";

/**
 * @typedef {object} Placing
 * @property {string} d The site's day.
 * @property {number} place Partners share one.
 * @property {number} seats
 * @property {boolean} w Whether it was won.
 * @property {string} [id] The same only for the same game.
 *
 * @typedef {Placing & Record<string, any>} TableResult It has the game's own figures too.
 */

const RESULTS_KEPT = 2000;

/** @param {string} slug */
const keyOf = (slug) => `uo:${slug}:tables`;

/** @param {any} result */
export function isTableResult(result) {
  return storage.isRecord(result) && isDay(result.d) && Number.isInteger(result.place);
}

/**
 * List them, oldest first. A damaged one costs only itself.
 * @param {string} slug
 * @returns {TableResult[]}
 */
export function tableResults(slug) {
  return (storage.read(keyOf(slug), Array.isArray) ?? []).filter(isTableResult);
}

/**
 * @param {TableResult[]} standing
 * @param {TableResult[]} others
 */
export function mergeTableResults(standing, others) {
  const nameOf = (/** @type {TableResult} */ result) => result.id ?? JSON.stringify(result);
  const met = new Set(standing.map(nameOf));
  const all = [...standing, ...others.filter((result) => !met.has(nameOf(result)))];
  return all.sort((a, b) => a.d.localeCompare(b.d)).slice(-RESULTS_KEPT);
}

/**
 * Store a result, unless it is already here.
 * @param {string} slug
 * @param {TableResult} result
 */
export function keepTableResult(slug, result) {
  storage.write(keyOf(slug), mergeTableResults(tableResults(slug), [result]));
}

/**
 * Work out the tiles of the Stats page, as the server does for an account.
 * @param {TableResult[]} results
 * @param {string[]} own The names of the game's own figures.
 * @returns {Record<string, number>}
 */
export function tableFigures(results, own) {
  /** @type {Record<string, number>} */
  const figures = { played: results.length, won: 0, streak: 0, bestStreak: 0 };
  const add = (/** @type {string} */ name, /** @type {unknown} */ amount) => {
    figures[name] = (figures[name] ?? 0) + (Number(amount) || 0);
  };
  for (const result of results) {
    add("won", result.w);
    add(`place${result.place}`, 1);
    for (const name of own) add(name, result[name]);
    figures.streak = result.w ? figures.streak + 1 : 0;
    figures.bestStreak = Math.max(figures.bestStreak, figures.streak);
  }
  return figures;
}
