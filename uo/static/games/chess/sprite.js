/**
 * The pieces' pictures, copied into the page. Were they used from their own file, Chromium would
 * build every piece on the board again whenever one was moved.
 */

import { findAll, svg } from "../../kit/lib/dom.js";

/** @import { Piece } from "../../vendor/chess.js/chess.js" */

const SPRITE = new URL("../../vendor/cm-chessboard/standard.svg", import.meta.url);
const SPRITE_SIZE = 40;

let isAskedFor = false;

/**
 * A piece's picture, one unit wide and centred on the origin.
 * @param {Piece} [piece]
 */
export function figure(piece) {
  if (!isAskedFor) copyIntoPage();
  isAskedFor = true;
  const transform = `translate(-0.5 -0.5) scale(${1 / SPRITE_SIZE})`;
  return svg("use", { transform, href: spriteOf(piece) });
}

/** @param {Piece} [piece] */
export function spriteOf(piece) {
  return piece ? `#piece-${piece.color}${piece.type}` : null;
}

async function copyIntoPage() {
  const text = await (await fetch(SPRITE)).text();
  const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
  for (const shape of findAll("g [id]", sprite)) shape.removeAttribute("id");
  const pieces = findAll("svg > g", sprite);
  for (const piece of pieces) piece.id = `piece-${piece.id}`;
  const defs = svg("defs", {}, ...pieces);
  document.body.append(svg("svg", { class: "unseen", "aria-hidden": "true" }, defs));
}
