/** The islanders' faces, and the emblems of the roles. A head is 46 units wide, about the origin. */

import { svg } from "../../kit/lib/dom.js";

/** @typedef {[paint: string, path: string]} Shape */

/**
 * What each place in the line wears `behind` the head and `before` it, so that no two look alike.
 * @type {{behind?: Shape[], before: Shape[]}[]}
 */
const HEADS = [
  {
    behind: [["hair", "M-10-27a10 10 0 1 1 20 0a10 10 0 1 1-20 0"]],
    before: [["hair", "M-24 2C-28-32 28-32 24 2C18-6 6-9 0-15C-6-9-18-6-24 2"]],
  },
  {
    before: [
      ["hair", "M-23-4C-27-34 27-34 23-4L18-14H-18Z"],
      ["hair", "M-23 1C-25 40 25 40 23 1L17 10Q12 20 0 20T-17 10Z"],
    ],
  },
  {
    behind: [
      [
        "hair",
        "M-22 16a11 11 0 0 1-8-17a11 11 0 0 1 5-19a12 12 0 0 1 16-10a13 13 0 0 1 18 0a12 12 0 0 1 16 10a11 11 0 0 1 5 19a11 11 0 0 1-8 17Z",
      ],
    ],
    before: [["hair", "M-22-9a8 8 0 0 0 12-5a12 12 0 0 0 20 0a8 8 0 0 0 12 5C18-30-18-30-22-9"]],
  },
  {
    before: [
      ["hair", "M-24 2V-14H24V2L19-11H-19Z"],
      ["linen", "M-22-14L-28-26Q0-39 28-26L22-14Z"],
      ["cloth", "M-23-19H23V-13Q0-8-23-13Z"],
    ],
  },
  {
    behind: [["hair", "M-28 30C-34-44 34-44 28 30Z"]],
    before: [
      ["hair", "M-24 2C-28-32 28-32 24 2Q20-9 11-15Q-6-9-24 2"],
      ["cloth", "M15-24a5 5 0 1 1 8 3a5 5 0 1 1-3 8a5 5 0 1 1-8-3a5 5 0 1 1 3-8"],
    ],
  },
  {
    behind: [["hair", "M-20 6a11 11 0 1 1 2-21H18a11 11 0 1 1 2 21Z"]],
    before: [["rims", "M-2 0a7 7 0 1 0 0 .1M2 0a7 7 0 1 1 0 .1M-2-1H2"]],
  },
  {
    behind: [["hair", "M-24-10Q-33 14-26 32Q-16 26-17 10H17Q16 26 26 32Q33 14 24-10Z"]],
    before: [
      ["straw", "M-37-12Q-30-19-19-19C-19-40 19-40 19-19Q30-19 37-12Q0-7-37-12"],
      ["cloth", "M-18-24H18L19-18H-19Z"],
    ],
  },
  {
    behind: [["cloth", "M20-12L35-15L30-6L34 4L21-4Z"]],
    before: [
      ["cloth", "M-24-6C-24-34 24-34 24-6Q0-16-24-6"],
      ["straw", "M-27 10a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1-7 0"],
    ],
  },
];

/**
 * A face looks the part that it is marked with: the style sheet shows one set of these.
 * @type {Shape[]}
 */
const FEATURES = [
  ["eyes", "M-9-1v2M9-1v2"],
  ["line as-unknown", "M-4 12h8"],
  ["line as-knight", "M-8 10Q0 18 8 10"],
  ["line as-knave", "M-14-8l9 3M14-8l-9 3M-6 13Q3 15 9 8"],
  ["shades as-spy", "M-19-5H19L16 5Q9 9 3 4L0-1L-3 4Q-9 9-16 5Z"],
  ["line as-spy", "M-3 14h8"],
];

/** @type {Shape[]} */
const EMBLEMS = [
  ["emblem as-knight", "M-4 0l3 3.2 5-6.4"],
  ["emblem as-knave", "M-3.2-3.2l6.4 6.4m0-6.4l-6.4 6.4"],
  ["emblem as-spy", "M-5.5 0Q0-6.5 5.5 0Q0 6.5-5.5 0M0 0h.01"],
];

/** @param {Shape[]} shapes */
const drawn = (shapes) => shapes.map(([paint, d]) => svg("path", { class: paint, d }));

/**
 * Head and shoulders.
 * @param {number} islander
 * @param {number} look
 */
export function drawFace(islander, look) {
  const { behind = [], before } = HEADS[islander];
  return svg(
    "g",
    { class: "face", "data-skin": (islander + look) % 4, "data-hair": (islander + 3 * look) % 5 },
    ...drawn([["cloth", "M-31 42Q-31 21 0 21T31 42Z"], ...behind]),
    svg("circle", { class: "skin", r: 23 }),
    ...drawn([...before, ...FEATURES]),
  );
}

/** A tick, a cross or an eye, within 8 units of the origin. */
export function drawEmblem() {
  return drawn(EMBLEMS);
}
