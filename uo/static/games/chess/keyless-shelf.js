/** The shelf of a site with no server, whose export has put the bundle in `library` as shards. */

import { stream } from "../../kit/stream.js";

/**
 * Unlike `fetch`, an import also reads files in Node.
 * @param {string | number} name
 */
async function read(name) {
  const url = new URL(`./library/${name}.json`, import.meta.url);
  const module = await import(url.href, { with: { type: "json" } }).catch(() => {
    throw new RangeError("New chess puzzles need a connection.");
  });
  return module.default;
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
