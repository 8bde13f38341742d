/** One puzzle's save, kept in step between this browser and the account. It knows nothing of the page. */

import * as storage from "../lib/storage.js";
import { isSoundSave, loadSave } from "../records/saves.js";
import { callApi } from "../web/api.js";
import { address, userId } from "../web/site.js";
import { thisDevice } from "./device.js";
import { addsTo, extendsLog, merge, settle } from "./merging.js";

/** @import { Logged } from "../play/history.js" */
/** @import { Outcome, Save } from "../records/saves.js" */
/** @import { Puzzle } from "../unfinished/list.js" */

/**
 * @typedef {object} Result The one that stands, which may have been posted with no board.
 * @property {string} code
 * @property {Outcome} outcome
 * @property {number} seconds
 * @property {number} hints
 * @property {number} mistakes
 * @property {boolean} daily
 * @property {Logged[] | null} moves
 */

export const DISCARD_PREFIX = "uo:discard:";

const OK = 200;
const STALE = 409;
const MOST_TRIES = 4;
/** What the account keeps in place of a discarded board, so that other devices drop theirs. */
const DISCARDED = { discarded: true };

/** Fires `news` whenever the save here has been compared with the account's. */
export class Attempt extends EventTarget {
  /** @type {Result | null} */
  result = null;
  /**
   * The account's save, while it and this browser's each have moves that the other lacks.
   * @type {Save | null}
   */
  rival = null;
  /**
   * Tells a save of this puzzle's board from one of any other.
   * @type {(save: Save) => boolean}
   */
  fits = () => true;
  /**
   * The account's copy as last heard. Whatever is sent is merged with it first, and names its
   * revision, so nothing is ever overwritten unseen.
   * @type {{revision: number, save: any} | null}
   */
  #heard = null;
  #lastRound = Promise.resolve(true);

  /**
   * @param {string} key
   * @param {Puzzle} puzzle
   */
  constructor(key, { slug, name, day }) {
    super();
    this.key = key;
    this.path = `games/${slug}/api/attempt/`;
    this.fields = { ...name, day };
  }

  /**
   * Send what is new here, and take what is new there.
   * @param {boolean} [mayBeBehind] Whether to ask even if there is nothing to send.
   * @returns {Promise<boolean>} False if it is worth trying again later.
   */
  sync(mayBeBehind = false) {
    const round = () => this.#round(mayBeBehind);
    this.#lastRound = this.#lastRound.then(round, round);
    return this.#lastRound;
  }

  /**
   * @param {"mine" | "theirs"} side
   * @param {Save} theirs The rival that the player was shown.
   */
  choose(side, theirs) {
    const mine = loadSave(this.key);
    if (mine && !mine.outcome) this.#take(settle(side === "mine" ? mine : theirs, mine, theirs));
    this.#compare();
  }

  /** Drop the board here, and from the account at the next `sync`. */
  discard() {
    storage.write(DISCARD_PREFIX + this.key, { log: loadSave(this.key)?.log ?? [] });
    storage.remove(this.key);
  }

  /** @param {Save | null} save The board that was discarded. */
  bringBack(save) {
    storage.remove(DISCARD_PREFIX + this.key);
    if (save && !loadSave(this.key)) this.#take(save);
  }

  /** @param {boolean} mayBeBehind */
  async #round(mayBeBehind) {
    if (mayBeBehind || !this.#heard) {
      // An empty day says Endless, where none at all would leave it to the site.
      const url = `${address(this.path, this.fields)}${this.fields.day ? "" : "&day="}`;
      const answer = await callApi("GET", url);
      if (answer?.status !== OK) return answer !== null;
      this.#heard = answer.body;
      this.result = answer.body.result;
    }
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const save = this.#compare();
      if (!save) return true;
      const body = { ...this.fields, revision: this.#heard?.revision, save };
      const answer = await callApi("PUT", address(this.path), body);
      if (answer?.status !== OK && answer?.status !== STALE) return answer !== null;
      this.#heard = { save, ...answer.body };
      if (answer.status === OK && save !== DISCARDED) {
        this.#compare();
        return true;
      }
    }
    return false;
  }

  /** Bring the save here up to date with what was heard, and return what the account lacks. */
  #compare() {
    const heard = this.#heard?.save;
    const isUsable = storage.passes((save) => isSoundSave(save) && this.fits(save), heard);
    const theirs = isUsable ? /** @type {Save} */ (heard) : null;
    this.rival = null;
    const outgoing = this.#isToDiscard(theirs) ? DISCARDED : this.#mergeWith(theirs);
    this.dispatchEvent(new Event("news"));
    return outgoing;
  }

  /**
   * Moves made elsewhere, which the player did not know of, are not discarded with the rest.
   * @param {Save | null} theirs
   */
  #isToDiscard(theirs) {
    const heard = this.#heard?.save;
    const dropped = storage.read(DISCARD_PREFIX + this.key, (each) => Array.isArray(each.log));
    if (!dropped) return false;
    const isKnown = theirs ? !theirs.outcome && extendsLog(dropped, theirs) : true;
    if (heard && !heard.discarded && isKnown) return true;
    storage.remove(DISCARD_PREFIX + this.key);
    return false;
  }

  /**
   * @param {Save | null} theirs
   * @returns {Save | null}
   */
  #mergeWith(theirs) {
    const mine = loadSave(this.key);
    if (mine?.isSent && !mine.outcome && this.#heard?.save?.discarded) {
      storage.remove(this.key);
      return null;
    }
    const merged = mine && theirs ? merge(mine, theirs) : (mine ?? theirs);
    if (!merged) {
      this.rival = theirs;
      return null;
    }
    const kept = mine && !addsTo(merged, mine) ? mine : this.#take(merged);
    const isNews = !kept.ending?.isFromResult && (!theirs || addsTo(merged, theirs));
    if (isNews) return { ...merged, isSent: undefined, device: thisDevice() };
    if (!kept.isSent) storage.write(this.key, { ...kept, isSent: true });
    return null;
  }

  /**
   * Store a save under a revision that makes open boards catch up.
   * @param {Save} save
   */
  #take(save) {
    const revision = Math.max(save.revision, loadSave(this.key)?.revision ?? 0) + 1;
    const ending = save.ending && { ...save.ending, user: userId };
    /** @type {Save} */
    const taken = { ...save, revision, ending, player: userId, isSent: undefined };
    storage.write(this.key, taken);
    return taken;
  }
}
