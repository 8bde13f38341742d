/** JSON in localStorage, which may be damaged, full or blocked. Play goes on regardless. */

const SAVE_PREFIX = "uo:save:";
const DAMAGED_KEY = "uo:damaged";

// Sites may share an origin, so one below its root starts each key with its path.
const root = globalThis.document?.documentElement.dataset.root ?? "";
export const SITE = /^\/./.test(root) ? root : "";

/**
 * What could not be stored, kept for as long as the page is open.
 * @type {Map<string, string>}
 */
const unkept = new Map();

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @template T
 * @param {() => T} access
 */
function unlessItThrows(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

/**
 * A value may be so far from its proper form that the check itself fails.
 * @param {(value: any) => boolean} isSound
 * @param {unknown} value
 */
export function passes(isSound, value) {
  return Boolean(unlessItThrows(() => isSound(value)));
}

/**
 * A value as it is stored, which is far cheaper to compare than to read.
 * @param {string} key
 */
export function textAt(key) {
  return unkept.get(key) ?? unlessItThrows(() => localStorage.getItem(SITE + key));
}

/**
 * Read a value, or null if there is none. One that is not sound is set aside, alone.
 * @param {string} key
 * @param {(value: any) => boolean} [isSound]
 * @returns {any}
 */
export function read(key, isSound = isRecord) {
  const text = textAt(key);
  if (text === null) return null;
  const value = unlessItThrows(() => JSON.parse(text));
  if (value !== null && passes(isSound, value)) return value;
  remove(key);
  tryToStore(DAMAGED_KEY, JSON.stringify({ key, text }));
  return null;
}

/**
 * Store a value. When storage is full, saved boards make room, and nothing else ever does.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} False if it will be lost with the page.
 */
export function write(key, value) {
  const text = JSON.stringify(value);
  let stored = tryToStore(key, text);
  const spare = stored ? [] : [DAMAGED_KEY, ...savesLeastNeededFirst()];
  for (const other of spare.filter((each) => each !== key && !unkept.has(each))) {
    remove(other);
    stored = tryToStore(key, text);
    if (stored) break;
  }
  if (stored) unkept.delete(key);
  else unkept.set(key, text);
  return stored;
}

/**
 * Store a value only if nothing has to make room for it, and tell whether it was stored.
 * @param {string} key
 * @param {unknown} value
 */
export function writeIfRoom(key, value) {
  return tryToStore(key, JSON.stringify(value));
}

/** @param {string} key */
export function remove(key) {
  unkept.delete(key);
  unlessItThrows(() => localStorage.removeItem(SITE + key));
}

/** @param {string} prefix */
export function keysFrom(prefix) {
  const stored = unlessItThrows(() => Object.keys(localStorage)) ?? [];
  const ours = stored.filter((key) => key.startsWith(SITE)).map((key) => key.slice(SITE.length));
  return [...new Set([...ours, ...unkept.keys()])].filter((key) => key.startsWith(prefix));
}

/** @param {(string | number)[]} parts */
export function saveKeyOf(parts) {
  return SAVE_PREFIX + parts.join(":");
}

/** List the keys of saved boards: finished before unfinished, sent before unsent, oldest first. */
export function savesLeastNeededFirst() {
  const need = (/** @type {any} */ save) => 2 * Number(!save.outcome) + Number(!save.isSent);
  return keysFrom(SAVE_PREFIX)
    .map((key) => ({ key, save: read(key) }))
    .filter(({ save }) => save)
    .sort((a, b) => need(a.save) - need(b.save) || a.save.at - b.save.at)
    .map(({ key }) => key);
}

/**
 * @param {string} key
 * @param {string} text
 */
function tryToStore(key, text) {
  try {
    localStorage.setItem(SITE + key, text);
    return true;
  } catch {
    return false;
  }
}
