/** The seeded stream: cyrb128 feeding sfc32. Released puzzles depend on every bit of it. */

const HASH_START = [1779033703, 3144134277, 1013904242, 2773480762];
const HASH_FACTORS = [597399067, 2869860233, 951274213, 2716044179];
const HASH_SHIFTS = [18, 22, 17, 19];
const WARM_UP_STEPS = 15;

/**
 * Hash `seed` to four 32-bit words.
 * @param {string} seed
 */
export function hashSeed(seed) {
  const words = HASH_START.map((word) => word | 0);
  for (let at = 0; at < seed.length; at++) {
    const unit = seed.charCodeAt(at);
    for (let j = 0; j < 4; j++) {
      words[j] = words[(j + 1) % 4] ^ Math.imul(words[j] ^ unit, HASH_FACTORS[j]);
    }
  }
  for (let j = 0; j < 4; j++) {
    words[j] = Math.imul(words[(j + 2) % 4] ^ (words[j] >>> HASH_SHIFTS[j]), HASH_FACTORS[j]);
  }
  const first = words[0] ^ words[1] ^ words[2] ^ words[3];
  return words.map((word, j) => (j === 0 ? first : word ^ first) >>> 0);
}

/** Random draws that are the same for a seed in every language and on every machine. */
export class Stream {
  /** @param {string} seed */
  constructor(seed) {
    this.seed = seed;
    this.state = Int32Array.from(hashSeed(seed));
    for (let step = 0; step < WARM_UP_STEPS; step++) this.word();
  }

  /** Draw 32 bits. */
  word() {
    const state = this.state;
    const b = state[1];
    const c = state[2];
    const drawn = (state[0] + b + state[3]) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + drawn;
    state[3] += 1;
    return drawn >>> 0;
  }

  /** Draw a fraction from 0 up to, but not including, 1. */
  next() {
    return this.word() / 0x100000000;
  }

  /**
   * Draw a whole number below `bound`.
   * @param {number} bound
   */
  int(bound) {
    return Math.floor(this.next() * bound);
  }

  /** @param {number} probability */
  chance(probability) {
    return this.next() < probability;
  }

  /**
   * @template T
   * @param {ArrayLike<T>} items
   */
  pick(items) {
    return items[this.int(items.length)];
  }

  /**
   * Shuffle `items` in place, and return them.
   * @template {{length: number, [index: number]: unknown}} List
   * @param {List} items
   */
  shuffle(items) {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.int(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }

  /**
   * Start a separate stream, so that one stage's draws do not shift another's.
   * @param {string | number} label
   */
  fork(label) {
    return new Stream(`${this.seed}|${label}`);
  }
}

/** @param {string} seed */
export function stream(seed) {
  return new Stream(seed);
}
