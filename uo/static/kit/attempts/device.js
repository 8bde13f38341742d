/** Naming this device just well enough for a player to tell it from their others. */

/** @type {[RegExp, string][]} The first that matches is right. */
const KINDS = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android.*Mobile/, "Android phone"],
  [/Android/, "Android tablet"],
  [/CrOS/, "Chromebook"],
  // An iPad says that it is a Mac.
  [/Macintosh/, globalThis.navigator?.maxTouchPoints > 0 ? "iPad" : "Mac"],
  [/Windows/, "Windows PC"],
];

export function thisDevice() {
  const known = KINDS.find(([pattern]) => pattern.test(globalThis.navigator?.userAgent));
  return known?.[1] ?? (globalThis.navigator?.maxTouchPoints > 0 ? "Phone or tablet" : "Computer");
}
