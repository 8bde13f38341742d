/** The shelf of a site with no server, whose export has put the bundle in `library` as shards. */

import { readJson } from "../../kit/lib/json.js";
import { stream } from "../../kit/stream.js";

/** @param {string | number} name */
function read(name) {
  return readJson(new URL(`./library/${name}.json`, import.meta.url)).catch(() => {
    throw new RangeError("New chess puzzles need a connection.");
  });
}

/** @type {typeof import("./shelf.js").fetchPuzzle} */
export async function fetchPuzzle(id) {
  /** @type {string[]} */
  const firstIds = await read("index");
  const place = firstIds.findLastIndex((first) => first <= id);
  const shard = place < 0 ? {} : await read(place);
  if (!Object.hasOwn(shard, id)) {
    throw new RangeError(`This site has no chess puzzle ${id}. Capitals matter in an id.`);
  }
  return structuredClone(shard[id]);
}

/** @type {typeof import("./shelf.js").drawIds} */
export async function drawIds(band) {
  return stream(String(Math.random())).shuffle([...(await read(band))]);
}
