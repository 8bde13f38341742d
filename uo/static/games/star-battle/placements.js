/** The ways to fit a unit's missing stars into its open cells, and what they all agree on. */

import { BLANK } from "./state.js";

/** @import { Grid } from "../../kit/engines/grid.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Agreement
 * @property {number[]} stars The cells that are in every placement.
 * @property {number[]} crowded The cells, inside the unit or out, that every placement touches.
 */

/** The search can double with each star. No unit of a 40×40 board has room for more than this. */
const MOST_STARS_FITTED = 10;

/** @type {Agreement} */
const NOTHING = { stars: [], crowded: [] };

/** @type {Map<Grid, Uint8Array[]>} */
const touchTables = new Map();

/**
 * For each cell, a 1 at each cell that touches it.
 * @param {Grid} grid
 */
function touchTable(grid) {
  let table = touchTables.get(grid);
  if (!table) {
    table = grid.touching.map((cells) => {
      const row = new Uint8Array(grid.size);
      for (const cell of cells) row[cell] = 1;
      return row;
    });
    touchTables.set(grid, table);
  }
  return table;
}

/**
 * @param {Uint8Array} touches One cell's row of the touch table.
 * @param {number[]} cells
 */
function touchesAny(touches, cells) {
  for (let index = 0; index < cells.length; index++) {
    if (touches[cells[index]]) return true;
  }
  return false;
}

/**
 * Find `need` cells of `room` that touch neither each other nor any of `avoided`.
 *
 * The room is in reading order, or its reverse. Its first cell can stand in for any one star that
 * touches it. Two can touch it only if one is down and to the left, so that is the one other try.
 * @param {Grid} grid
 * @param {Uint8Array[]} table
 * @param {number[]} room
 * @param {number} need
 * @param {number[]} avoided
 * @returns {number[] | null}
 */
function findPlacement(grid, table, room, need, avoided, from = 0) {
  let index = from;
  while (index < room.length && touchesAny(table[room[index]], avoided)) index++;
  if (room.length - index < need) return null;
  const first = room[index];
  if (need === 1) return [first];

  avoided.push(first);
  const placement = findPlacement(grid, table, room, need - 1, avoided, index + 1);
  avoided.pop();
  if (placement) {
    placement.push(first);
    return placement;
  }

  const slanted = first + Math.sign(room[index + 1] - first) * (grid.width - 1);
  if (!table[first][slanted] || !room.includes(slanted, index)) return null;
  if (touchesAny(table[slanted], avoided)) return null;
  const rest = room.slice(index + 1).filter((cell) => cell !== slanted && !table[slanted][cell]);
  return findPlacement(grid, table, rest, need - 1, avoided)?.concat(slanted) ?? null;
}

/**
 * Count the stars that fit in some cells without touching, up to `most`.
 * @param {Grid} grid
 * @param {number[]} room In reading order.
 * @param {number} most
 */
export function capacity(grid, room, most) {
  let count = Math.min(most, room.length);
  if (count <= 1 || count > MOST_STARS_FITTED) return count;
  const table = touchTable(grid);
  while (count > 1 && !findPlacement(grid, table, room, count, [])) count--;
  return count;
}

/**
 * Find what all placements agree on, or null if there is none. They are never listed: one from
 * each end of the room names the suspects, and any placement that differs clears a suspect.
 * @param {Grid} grid
 * @param {number[]} room
 * @param {number} need
 * @returns {Agreement | null}
 */
export function findAgreement(grid, room, need) {
  if (room.length < need) return null;
  if (need > MOST_STARS_FITTED) return NOTHING;
  const table = touchTable(grid);
  const first = findPlacement(grid, table, room, need, []);
  const last = findPlacement(grid, table, room.slice().reverse(), need, []);
  if (!first || !last) return null;

  /** @type {Agreement} */
  const agreed = { stars: [], crowded: [] };
  for (const star of first) {
    for (const cell of grid.touching[star]) {
      if (!touchesAny(table[cell], last) || agreed.crowded.includes(cell)) continue;
      if (!findPlacement(grid, table, room, need, [cell])) agreed.crowded.push(cell);
    }
    if (last.includes(star)) {
      const without = room.filter((cell) => cell !== star);
      if (!findPlacement(grid, table, without, need, [])) agreed.stars.push(star);
    }
  }
  return agreed;
}

const MEMORY_SLOTS = 1 << 13;

/** @type {({grid: Grid, room: number[], need: number, agreed: Agreement | null} | null)[]} */
const memory = Array(MEMORY_SLOTS).fill(null);

/**
 * Tell whether `room` lists exactly the open ones of `cells`.
 * @param {number[]} room
 * @param {number[]} cells
 * @param {number[]} marks
 */
function isRoomOf(room, cells, marks) {
  let matched = 0;
  for (let index = 0; index < cells.length; index++) {
    if (marks[cells[index]] === BLANK && room[matched++] !== cells[index]) return false;
  }
  return matched === room.length;
}

/**
 * What a unit's placements agree on, or null if its stars do not fit. A generator meets the same
 * rooms again and again, so they are remembered by hash, and recalled without making any list.
 * @param {Position} position
 * @param {number} unit
 */
export function agreement(position, unit) {
  const { units, marks, needs } = position;
  const grid = units.grid;
  const cells = units.cells[unit];
  const need = needs[unit];
  if (need === 0) return NOTHING;
  let slot = need;
  for (let index = 0; index < cells.length; index++) {
    if (marks[cells[index]] === BLANK) slot = (slot * 101 + cells[index]) & (MEMORY_SLOTS - 1);
  }
  const known = memory[slot];
  if (known?.grid === grid && known.need === need && isRoomOf(known.room, cells, marks)) {
    return known.agreed;
  }
  const room = position.room(unit);
  const agreed = findAgreement(grid, room, need);
  memory[slot] = { grid, room, need, agreed };
  return agreed;
}
