/** How a case opens, what points to the thief, and how it ends. */

import { CONFESSIONS, GUESTS } from "./cast.js";
import { rowsOf } from "./rules.js";
import { HIDING_PLACES, HOTELS, LOOT, NIGHTS } from "./scenery.js";
import { HOUR, ROOM, rowWith, THING } from "./statements.js";
import { NUMBERS, Wording } from "./wording.js";

/** @import { Answer, Puzzle } from "./rules.js" */

/**
 * By kind: how the evidence came to light.
 * @type {Record<number, string[]>}
 */
const TRACES = {
  [ROOM]: [
    "Sooty footprints show that the thief …",
    "A dropped key shows that the thief …",
    "The hotel dog’s nose is sure that the thief …",
  ],
  [HOUR]: [
    "A cab receipt at the scene shows that the thief …",
    "A torn cloakroom ticket shows that the thief …",
    "A dropped railway ticket shows that the thief …",
  ],
  [THING]: [
    "A luggage label at the scene shows that the thief …",
    "A glimpse through a keyhole shows that the thief …",
    "An unsigned note swears that the thief …",
  ],
};

/** @param {Puzzle} puzzle */
export function title({ setting }) {
  return `The Case of the ${LOOT[setting.loot][0]}`;
}

/** @param {Puzzle} puzzle */
export function opening({ setting, guests }) {
  const [loot, place] = LOOT[setting.loot];
  const scene = `${NIGHTS[setting.night]} ${HOTELS[setting.hotel]}`;
  const suspects = `One of ${NUMBERS[guests.length]} guests took it`;
  return `${scene}, and the ${loot.toLowerCase()} is gone from ${place}. ${suspects}.`;
}

/** @param {Puzzle} puzzle */
export function evidence(puzzle) {
  const wording = new Wording(puzzle);
  const traces = TRACES[wording.kindOf(puzzle.evidence)];
  const trace = traces[puzzle.setting.night % traces.length];
  return `${trace.replace("…", wording.did([puzzle.evidence]))}.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 */
export function reveal(puzzle, answer) {
  const wording = new Wording(puzzle);
  const [thief, room, hour, thing] = rowWith(rowsOf(wording.size, answer), puzzle.evidence);
  const { loot, hotel, night } = puzzle.setting;
  const hidden = HIDING_PLACES[(loot + night) % HIDING_PLACES.length];
  const guest = puzzle.guests[thief];
  return [
    `It was ${wording.name(thief)}, ${GUESTS[guest][2]},`,
    `who ${wording.did([hour])} with ${wording.name(thing)}.`,
    `The ${LOOT[loot][0].toLowerCase()} turns up in ${wording.name(room)}, ${hidden}.`,
    `“${CONFESSIONS[(guest + hotel) % CONFESSIONS.length]}”`,
  ].join(" ");
}
