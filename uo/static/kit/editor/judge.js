/** Asking the server for verdicts, sparingly: after a pause, one at a time, and never twice. */

import { askApi, TOO_MANY } from "../web/api.js";
import { address } from "../web/site.js";

/**
 * @typedef {object} Verdict
 * @property {"one" | "several" | "none" | "undecided"} answers
 * @property {string | null} tier
 * @property {boolean} beyond_hints
 * @property {number[]} open_cells Where its answers differ.
 * @property {boolean} all_open_found
 * @property {any} answer One of the answers, if any was found.
 * @property {{play: string, puzz_link: string, library?: string}} links
 */

/** @typedef {{verdict: Verdict} | {verdict?: undefined, trouble: string}} Reply */

const PAUSE_MILLISECONDS = 600;
const RETRY_MILLISECONDS = 8000;
/** After a slow verdict, rest this many times as long, to leave the server to others. */
const REST = 2;
const REMEMBERED = 200;
const OUT_OF_REACH = "The site is out of reach, so the puzzle is unchecked. You can keep drawing.";

/**
 * @param {unknown} puzzle
 * @returns {Promise<Reply & {mayPass?: boolean}>}
 */
export async function askVerdict(puzzle) {
  const reply = await askApi("POST", address("make/api/verdict/"), { puzzle });
  if (!reply?.body) return { trouble: OUT_OF_REACH, mayPass: true };
  if (reply.body.ok) return { verdict: reply.body };
  return { trouble: reply.body.error, mayPass: reply.status === TOO_MANY };
}

export class Judge {
  /** @type {Map<string, Reply>} By the puzzle's JSON. */
  #known = new Map();
  /** @type {string | null} */
  #wanted = null;
  #isAsking = false;
  #restUntil = 0;
  #timer = 0;

  /** @param {(reply: Reply) => void} onReply Only ever about the latest puzzle. */
  constructor(onReply) {
    this.onReply = onReply;
  }

  /** @param {unknown} puzzle Null, to hear no more of the last one. */
  consider(puzzle) {
    this.#wanted = puzzle === null ? null : JSON.stringify(puzzle);
    this.#goOn();
  }

  #goOn() {
    clearTimeout(this.#timer);
    const wanted = this.#wanted;
    if (wanted === null) return;
    const known = this.#known.get(wanted);
    if (known) {
      this.#wanted = null;
      this.onReply(known);
    } else if (!this.#isAsking) {
      const wait = Math.max(PAUSE_MILLISECONDS, this.#restUntil - performance.now());
      this.#timer = setTimeout(() => this.#ask(wanted), wait);
    }
  }

  /** @param {string} asked */
  async #ask(asked) {
    const began = performance.now();
    this.#isAsking = true;
    const reply = await askVerdict(JSON.parse(asked));
    this.#isAsking = false;
    const now = performance.now();
    const rest = Math.min(REST * (now - began), RETRY_MILLISECONDS);
    this.#restUntil = now + (reply.mayPass ? RETRY_MILLISECONDS : rest);
    if (!reply.mayPass) this.#remember(asked, reply);
    else if (this.#wanted !== null) this.onReply(reply);
    this.#goOn();
  }

  /**
   * @param {string} puzzle
   * @param {Reply} reply
   */
  #remember(puzzle, reply) {
    const [oldest] = this.#known.keys();
    if (this.#known.size >= REMEMBERED) this.#known.delete(oldest);
    this.#known.set(puzzle, reply);
  }
}
