/** The view that the server sends a seat, as docs/tables.md describes it. */

/**
 * @typedef {[seat: number, what: string]} Deed An action or a card, and whose it is.
 * @typedef {{cards: Deed[], winner: number}} Trick
 * @typedef {{name: string, bot: boolean, away: boolean}} Sitter
 */

/**
 * @typedef {object} Hand One deal, and what has been done with it.
 * @property {number} hand_number
 * @property {number} dealer
 * @property {string} upcard
 * @property {Deed[]} actions
 * @property {string | null} trump
 * @property {number | null} maker
 * @property {number | null} sitting_out
 * @property {Trick[]} tricks
 * @property {number[]} score
 * @property {number[]} [points] Once it is finished.
 * @property {string[][]} [hands] As dealt, once it is finished.
 */

/**
 * @typedef {object} Table
 * @property {string} table
 * @property {string} url
 * @property {number} version
 * @property {"lobby" | "playing" | "over"} status
 * @property {boolean} over
 * @property {number | null} seat
 * @property {number} host
 * @property {(Sitter | null)[]} seats
 * @property {{bots: string, game_points: number, stick_the_dealer: boolean, guided: boolean}} options
 * @property {number | null} deadline
 * @property {Record<string, string>} phrases
 * @property {{version: number, seat: number, phrase: string}[]} said
 * @property {string | null} rematch
 * @property {any} result
 * @property {number | null} turn
 * @property {string[]} [hand]
 * @property {string[]} [legal]
 * @property {number | null} winner
 * @property {Hand | null} last_hand
 */

/** @typedef {Table & Hand} View */

export const SLUG = "euchre";
export const SEATS = 4;

/** @param {number} seat */
export const teamOf = (seat) => seat % 2;

/**
 * The seat at the foot of the screen. An onlooker stands behind the first.
 * @param {View} view
 */
export const nearSeat = (view) => view.seat ?? 0;

/** @param {View} view */
export function isAloneWithBots({ seat, seats }) {
  return seats.every((sitter, other) => other === seat || sitter?.bot);
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function sideOf(view, seat) {
  return ["south", "west", "north", "east"][(seat - nearSeat(view) + SEATS) % SEATS];
}
