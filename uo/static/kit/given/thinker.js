/** Running a game's deductions off the page's thread, for as long as a player will wait. */

/** @import { Hint, State } from "../game.js" */

/**
 * @template Found
 * @typedef {{found: Found | null, isLate?: true}} Thought
 */

const HINT_MILLISECONDS = 10_000;
const SOLVE_MILLISECONDS = 30_000;
const NOT_LOADED = "Hints could not be loaded. Check your connection, then try again.";

/** It works on one question at a time, and a new one drops the last. */
export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** Set while a question is open. */
  #deadline = 0;

  /** @param {string} slug */
  constructor(slug) {
    this.slug = slug;
  }

  /**
   * @param {unknown} puzzle
   * @param {State} state
   * @param {unknown[]} answer
   * @returns {Promise<Thought<Hint>>}
   */
  deduce(puzzle, state, answer) {
    return this.#ask({ task: "deduce", puzzle, state, answer }, HINT_MILLISECONDS);
  }

  /**
   * @param {unknown} puzzle
   * @returns {Promise<Thought<{tier: string | null, answer: any[] | null}>>}
   */
  solve(puzzle) {
    return this.#ask({ task: "solve", puzzle }, SOLVE_MILLISECONDS);
  }

  /** A busy worker cannot be interrupted, only ended. An idle one is kept, with its code warm. */
  stop() {
    if (!this.#deadline) return;
    this.#close();
    this.#worker?.terminate();
    this.#worker = null;
  }

  #close() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  /**
   * @param {object} question
   * @param {number} patience
   * @returns {Promise<Thought<any>>}
   */
  #ask(question, patience) {
    this.stop();
    this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const fail = () => {
        this.stop();
        reject(new Error(NOT_LOADED));
      };
      this.#deadline = setTimeout(() => {
        this.stop();
        resolve({ found: null, isLate: true });
      }, patience);
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        if (!data.isLoaded) return fail();
        this.#close();
        resolve({ found: data.found });
      };
      worker.postMessage({ slug: this.slug, ...question });
    });
  }
}
