/** Names for what can light up on the board. */

export const TARGET_PART = "target";

/** @param {number} place */
export const tilePart = (place) => `tile:${place}`;

/** @param {number} index */
export const stepPart = (index) => `step:${index}`;
