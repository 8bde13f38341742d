// The other end of `in_node`: argument lists in as JSON, results out.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const [path, name] = process.argv.slice(2);
const module = await import(pathToFileURL(path));
const results = [];
for (const args of await json(process.stdin)) results.push(await module[name](...args));
process.stdout.write(JSON.stringify(results));
