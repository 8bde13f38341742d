/** The next step from the player's own position, in words about that very case. */

import { cellPart } from "../../kit/board/parts.js";
import { range } from "../../kit/engines/grid.js";
import { capitalised, counted, placeOf } from "../../kit/lib/words.js";
import { tightBands } from "./bands.js";
import { claimParts, grounds, verdict } from "./claims.js";
import { linePart, unitParts } from "./parts.js";
import { Position, Units } from "./position.js";
import { COUNTS, LONG_ROUNDS, MOST_OPEN_TO_COUNT, SHORT_ROUNDS } from "./solver.js";
import { BLANK, DOT, STAR } from "./state.js";
import { stepIn } from "./suppositions.js";
import { tellWhatIf } from "./what-if.js";
import { eachMarked, itsStars, linesName, theMarked, unitName } from "./wording.js";

/** @import { Hint, Part, State } from "../../kit/game.js" */
/** @import { Band } from "./bands.js" */
/** @import { Answer, Puzzle } from "./rules.js" */
/** @import { Step } from "./suppositions.js" */

/**
 * @param {string} rule
 * @param {string} text
 * @param {Part[]} reasons
 * @param {number[]} cells
 * @param {number} value
 * @returns {Hint}
 */
function hint(rule, text, reasons, cells, value) {
  const targets = cells.map(cellPart);
  return {
    rule,
    text: capitalised(text),
    reasons: reasons.filter((part) => !targets.includes(part)),
    targets,
    changes: cells.map((cell) => [cell, value]),
  };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} effort
 * @returns {Item | undefined}
 */
function easiest(items, effort) {
  return [...items].sort((one, other) => effort(one) - effort(other))[0];
}

/**
 * @param {Position} position
 * @param {Step[]} steps
 */
function lastRoom({ units }, steps) {
  const forcing = steps.filter(({ stars }) => stars.length);
  const step = easiest(forcing, ({ room, stars }) => room.length - stars.length);
  if (!step) return null;
  const { unit, need, room, stars } = step;
  const [name, its] = [unitName(units, unit), itsStars(units, need)];
  const reasons = unitParts(units, [unit]);
  if (room.length === need) {
    const left =
      need === 1
        ? `one cell left for ${its}: ${theMarked(units, stars)}`
        : `${need} cells left for ${its}`;
    const text =
      units.cells[unit].length === 1
        ? `${name} is a single cell, so its star goes there.`
        : `${name} has just ${left}.`;
    return hint("last-room", text, reasons, stars, STAR);
  }
  const text =
    stars.length === need
      ? `${name} has only one way to fit ${its} without touching: ${theMarked(units, stars)}.`
      : `${name} cannot fit ${its} without touching unless it uses ${theMarked(units, stars)}.`;
  return hint("tight-fit", text, reasons, stars, STAR);
}

/**
 * @param {Position} position
 * @param {Step[]} steps
 */
function crowding({ units }, steps) {
  const crowdingSteps = steps.filter(({ crowded }) => crowded.length);
  const step = easiest(crowdingSteps, ({ room, crowded }) => room.length - crowded.length);
  if (!step) return null;
  const { unit, need, crowded } = step;
  const puts = `wherever ${unitName(units, unit)} puts ${itsStars(units, need)}`;
  const text = `${puts}, ${need === 1 ? "that star" : "one of them"} touches ${eachMarked(units, crowded)}. So no star can go there.`;
  return hint("crowding", text, unitParts(units, [unit]), crowded, DOT);
}

/**
 * One side of a count, with the verbs that agree with it.
 * @param {string} name
 * @param {number[]} members
 */
function party(name, members) {
  const [has, needs] = members.length === 1 ? ["has", "needs"] : ["have", "need"];
  return { name, has, needs, count: members.length };
}

/**
 * @param {Position} position
 * @param {Band} band
 */
function bandText({ units, needs }, { lines, regions, inside, spare }) {
  const regionsName = regions.length === 1 ? "the lit region" : `the ${regions.length} lit regions`;
  const parties = [party(regionsName, regions), party(linesName(units, lines), lines)];
  const [confined, wider] = inside ? parties : parties.reverse();
  const need = lines.reduce((sum, line) => sum + needs[line], 0);
  const stars = counted(need, need < units.quota * confined.count ? "more star" : "star");
  return (
    `${confined.name} ${confined.needs} ${stars} and ${confined.has} room only in ${wider.name}, ` +
    `which then ${wider.has} none to spare. So dot ${theMarked(units, spare)}.`
  );
}

/**
 * @param {Position} position
 * @param {string} rule
 * @param {number} widest
 */
function counting(position, rule, widest) {
  const bands = tightBands(position, widest);
  const band = easiest(bands, ({ lines, regions }) => lines.length + regions.length);
  if (!band) return null;
  const reasons = [...unitParts(position.units, band.regions), ...band.lines.map(linePart)];
  return hint(rule, bandText(position, band), reasons, band.spare, DOT);
}

/**
 * A squeeze, a share or the like: of the simplest kind, the one with the least to add up.
 * @param {Position} position
 */
function hardCount(position) {
  for (const deduce of COUNTS) {
    const findings = deduce(position).filter(({ fails }) => !fails);
    const finding = easiest(
      findings,
      ({ units, tallies = [], stars }) =>
        units.length + tallies.filter(({ count }) => count).length - stars.length,
    );
    if (!finding) continue;
    const [cells, value] = finding.stars.length ? [finding.stars, STAR] : [finding.dots, DOT];
    const text = `${grounds(position, finding)} ${verdict(position, finding)}`;
    return hint(finding.rule, text, claimParts(position, finding), cells, value);
  }
  return null;
}

/**
 * @param {Position} position
 * @param {string} rule
 * @param {number} rounds
 * @returns {Hint | null}
 */
function supposition(position, rule, rounds, isCounting = false) {
  if (isCounting && position.openCount > MOST_OPEN_TO_COUNT) return null;
  const told = tellWhatIf(position, rounds, isCounting);
  return told && { ...hint(rule, told.text, told.reasons, told.cells, DOT), whatIf: told.whatIf };
}

/**
 * Point out a star that is wrong, or failing that a dot.
 * @param {Puzzle} puzzle
 * @param {State} state
 * @param {Answer} answer
 */
export function mistake(puzzle, state, answer) {
  const star = state.findIndex((value, cell) => value === STAR && !answer[cell]);
  const dot = state.findIndex((value, cell) => value === DOT && answer[cell]);
  const cell = star >= 0 ? star : dot;
  if (cell < 0) return null;
  const place = placeOf(cell, puzzle.w);
  const text =
    star >= 0
      ? `The star at ${place} is not part of the solution.`
      : `The dot at ${place} rules out a cell that you will need.`;
  return hint("mistake", text, [], [cell], BLANK);
}

/**
 * Cells that a star rules out count as dotted already, so no hint is spent on them.
 * @param {Puzzle} puzzle
 * @param {State} state
 */
export function deduction(puzzle, state) {
  const position = new Position(new Units(puzzle));
  const holding = (/** @type {number} */ value) =>
    range(state.length).filter((cell) => state[cell] === value);
  position.placeStars(holding(STAR));
  position.ruleOut(holding(DOT));
  // Regions come last in the numbering, but they are where a player looks first.
  const steps = position.needs.map((_, unit) => stepIn(position, unit)).reverse();
  return (
    lastRoom(position, steps) ??
    counting(position, "one-line", 1) ??
    crowding(position, steps) ??
    counting(position, "several-lines", puzzle.w) ??
    hardCount(position) ??
    supposition(position, "what-if", SHORT_ROUNDS) ??
    supposition(position, "long-what-if", LONG_ROUNDS) ??
    supposition(position, "counting-what-if", LONG_ROUNDS, true)
  );
}
