/** Run by Node: `time_generator.js SLUG NAMES` prints the CPU milliseconds that each puzzle took. */

const LONGEST_WARM_UP_MILLISECONDS = 1500;

const { process } = /** @type {any} */ (globalThis);
const [slug, namesAsJson] = process.argv.slice(2);
const { warmUp, timed } = JSON.parse(namesAsJson);
const { generate } = await import(`../static/games/${slug}/engine.js`);

/** @param {import("../static/kit/engines/interface.js").PuzzleName} name */
function cpuMilliseconds(name) {
  const start = process.cpuUsage();
  generate(name);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

let spent = 0;
for (const name of warmUp) {
  if (spent < LONGEST_WARM_UP_MILLISECONDS) spent += cpuMilliseconds(name);
}
console.log(JSON.stringify(timed.map(cpuMilliseconds)));

export {};
