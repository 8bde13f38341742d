// Asking an exported site's own modules about its dailies.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

const load = (folder, name) => import(pathToFileURL(`${folder}/static/${name}.js`));

export async function dailiesOn(folder, slug, days) {
  const { dailyOn } = await load(folder, "kit/export/schedule");
  return Promise.all(days.map(async (day) => (await dailyOn(slug, day)).name));
}

/** Make a daily and check its answer. Where the game has a solver, deduction must reach it. */
export async function makeAndSolve(folder, slug, day) {
  const [name] = await dailiesOn(folder, slug, [day]);
  const { generate, solve, check } = await load(folder, `games/${slug}/engine`);
  const { puzzle, answer } = await generate(name);
  assert.equal(check(puzzle, answer), null, `${slug} on ${day}`);
  if (solve) assert.deepEqual(solve(puzzle).answer, answer, `${slug} on ${day}`);
  return { name, puzzle };
}
