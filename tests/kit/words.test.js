import assert from "node:assert/strict";
import { test } from "node:test";
import { longDay, shortDay } from "../../uo/static/kit/lib/calendar.js";
import { counted, listed } from "../../uo/static/kit/lib/words.js";

test("a count agrees with its noun, and is written as the server writes it", () => {
  const counts = [0, 1, 1200].map((count) => counted(count, "daily", "dailies"));
  assert.deepEqual(counts, ["0 dailies", "1 daily", "1,200 dailies"]);
});

test("a list has no comma before its last item", () => {
  const lists = [listed([]), listed([1]), listed([1, 2, 3]), listed(["a", "b", "c"], "or")];
  assert.deepEqual(lists, ["", "1", "1, 2 and 3", "a, b or c"]);
});

test("a day reads the same in any zone", () => {
  process.env.TZ = "Pacific/Honolulu";
  assert.equal(shortDay("2026-12-25"), "Fri, Dec 25");
  assert.equal(longDay("2026-12-25"), "Friday, December 25");
});
