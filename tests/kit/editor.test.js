import assert from "node:assert/strict";
import { test } from "node:test";
import aquarium from "../../uo/static/games/aquarium/editor.js";
import { pouring } from "../../uo/static/games/aquarium/editor-pen.js";
import { Sketch } from "../../uo/static/games/galaxies/editor-sketch.js";
import { bridgesIn, building } from "../../uo/static/games/hashi/editor-bridges.js";
import sudoku from "../../uo/static/games/sudoku/editor.js";
import { Draft } from "../../uo/static/kit/editor/draft.js";
import { paintingRegion, regionsOf } from "../../uo/static/kit/editor/regions.js";
import { sizeFor, traced, usualThreshold } from "../../uo/static/kit/editor/tracing.js";
import { gridOf } from "../../uo/static/kit/engines/grid.js";
import * as storage from "../../uo/static/kit/lib/storage.js";
import { withChanges } from "../../uo/static/kit/play/history.js";

const givens = (draft) => draft.clues.flatMap((digit, cell) => (digit ? [[cell, digit]] : []));

test("shrinking drops what no longer fits, and undo brings it back, even after a reload", () => {
  const draft = new Draft("shrunk", sudoku);
  const placed = [
    [0, 9],
    [10, 3],
    [80, 1],
  ];
  draft.play(placed);
  draft.resize({ w: 4, h: 4 });
  assert.deepEqual([draft.clues.length, givens(draft)], [16, [[5, 3]]]);
  const reloaded = new Draft("shrunk", sudoku);
  reloaded.undo();
  assert.deepEqual([reloaded.size, givens(reloaded)], [{ w: 9, h: 9 }, placed]);
});

test("a damaged draft gives a blank board", () => {
  const damaged = [
    { format: 1, state: [5, 5], undos: [] },
    { format: 1, state: [4, 4], undos: [[[0, 1e9]]] },
    { format: 1, state: "44", undos: [] },
    { format: 1, state: [4, 4] },
  ];
  for (const kept of damaged) {
    storage.write("uo:draft:damaged", kept);
    const draft = new Draft("damaged", sudoku);
    assert.deepEqual([draft.size.w, givens(draft), draft.canUndo], [9, [], false]);
  }
});

test("a drag begins a region or grows one, and a tap frees a cell", () => {
  let labels = [0, 0, 0, 0, 0];
  const regionsAfter = (cells) => {
    labels = withChanges(labels, paintingRegion(labels, cells, true));
    return regionsOf({ w: 5, h: 1 }, labels);
  };
  assert.deepEqual(regionsAfter([1, 2]), [0, 1, 1, 2, 2]);
  assert.deepEqual(regionsAfter([3]), [0, 1, 1, 2, 3]);
  assert.deepEqual(regionsAfter([2, 3, 4]), [0, 1, 1, 1, 1]);
  assert.deepEqual(regionsAfter([1]), [0, 0, 1, 1, 1]);
});

test("pouring sets an Aquarium's numbers, and leaves an erased one erased", () => {
  const size = { w: 2, h: 2 };
  const tanks = { ...size, regions: [0, 1, 0, 1], rows: [null, null], cols: [null, null] };
  let clues = aquarium.cluesOf(tanks);
  const numbersAfter = (cell) => {
    clues = withChanges(clues, pouring(size, clues, cell));
    const { rows, cols } = aquarium.puzzleOf(size, clues);
    return [...rows, ...cols];
  };
  assert.deepEqual(numbersAfter(0), [1, 1, 2, 0]);
  clues[clues.length - 1] = 0;
  assert.deepEqual(numbersAfter(3), [1, 2, 2, null]);
  assert.deepEqual(numbersAfter(0), [0, 2, 1, null]);
});

test("a picture is traced at any size, larger than its own too", () => {
  const picture = { w: 4, h: 2, greys: [0, 0, 255, 255, 0, 100, 255, 255] };
  const threshold = usualThreshold(picture);
  assert.deepEqual(traced(picture, sizeFor(picture, 2), threshold), [1, 0]);
  assert.deepEqual(traced(picture, { w: 8, h: 1 }, threshold), [1, 1, 1, 1, 0, 0, 0, 0]);
  assert.deepEqual(traced(picture, picture, 50), [1, 1, 0, 0, 1, 0, 0, 0]);
  assert.deepEqual(sizeFor({ w: 160, h: 1 }, 20), { w: 20, h: 1 });
});

test("dragging bridges makes a Hashi's islands, and never crosses", () => {
  const size = { w: 3, h: 3 };
  let clues = Array(27).fill(0);
  const numbersAfter = (...span) => {
    clues = withChanges(clues, building(size, clues, span, 8));
    return clues.slice(0, 9).join("");
  };
  assert.equal(numbersAfter(3, 5), "000101000");
  assert.equal(numbersAfter(3, 5), "000202000");
  assert.equal(numbersAfter(5, 8), "000203001");
  assert.deepEqual(bridgesIn(size, clues), [2, 1]);
  assert.equal(building(size, clues, [1, 7], 8), "Another bridge is in the way.");
  assert.equal(building(size, clues, [2, 8], 8), "An island is in the way.");
  assert.equal(numbersAfter(3, 5), "000001001");
});

test("a sketched galaxy stays symmetric as it grows and as others take its cells", () => {
  const sketch = new Sketch(gridOf(6, 1));
  let clues = Array(11 + 6).fill(0);
  const ownersAfter = (changes) => {
    clues = withChanges(clues, changes);
    return sketch.owners(clues);
  };
  assert.deepEqual(ownersAfter(sketch.placing(clues, 4)), [-1, -1, 4, -1, -1, -1]);
  assert.deepEqual(ownersAfter(sketch.growing(clues, [2, 3, 4, 5])), [4, 4, 4, 4, 4, -1]);
  assert.deepEqual(ownersAfter(sketch.placing(clues, 9)), [-1, 4, 4, 4, 9, 9]);
  assert.deepEqual(ownersAfter(sketch.placing(clues, 3)), [-1, 3, 3, -1, 9, 9]);
});
