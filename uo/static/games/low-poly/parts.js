/** Names for the parts of the board that can light up. */

/** @import { Layout, Pane } from "./layout.js" */

/** @param {number} dot */
export function dotPart(dot) {
  return `dot:${dot}`;
}

/** @param {number} guide */
export function guidePart(guide) {
  return `guide:${guide}`;
}

/**
 * @param {Layout} layout
 * @param {Pane} pane
 */
export function panePart(layout, pane) {
  return `pane:${layout.panes.indexOf(pane)}`;
}
