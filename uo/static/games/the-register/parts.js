/** What can light up, besides the grid's boxes. */

/** @param {number} item */
export const labelPart = (item) => `label:${item}`;

/** @param {number} place */
export const statementPart = (place) => `statement:${place}`;

export const ACCUSATION_PART = "accusation";
