/** The puzzles that come with the site, for Node, which has no server to ask. */

import { bandOf } from "./bands.js";

const BUNDLE_FILE = new URL("../../../content/chess/puzzles.csv", import.meta.url);

/**
 * @param {string} id
 * @returns {Promise<import("./shelf.js").Found>}
 */
export async function readFromCheckout(id) {
  // @ts-expect-error: the types are the browser's.
  const { readFile } = await import("node:fs/promises");
  /** @type {string[]} */
  const rows = (await readFile(BUNDLE_FILE, "utf8")).split("\n").slice(1);
  const row = rows.find((each) => each.startsWith(`${id},`));
  if (!row) throw new RangeError(`The bundle has no chess puzzle ${id}.`);
  return foundIn(row);
}

/** @param {string} row */
function foundIn(row) {
  const [id, fen, moves, rating, themes, otherMates] = row.split(",");
  const line = words(moves);
  const answer = line.filter((_, ply) => ply % 2 === 1);
  const entries = words(otherMates).map((entry) => entry.split(":"));
  const mates = answer.map((_, turn) =>
    entries.filter(([at]) => Number(at) === turn).map(([, move]) => move),
  );
  const about = { rating: Number(rating), themes: words(themes) };
  const puzzle = { game: "chess", id, fen, line, mates, ...about };
  return { difficulty: bandOf(puzzle.rating), puzzle, answer };
}

/** @param {string} text */
function words(text) {
  return text.split(" ").filter(Boolean);
}
