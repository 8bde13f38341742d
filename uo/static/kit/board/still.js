/** A board that nobody plays on: for the rules, for replays and for print. */

/** @import { Change, Game, State } from "../game.js" */

/**
 * @param {Game} game
 * @param {unknown} puzzle
 */
export function stillBoard(game, puzzle) {
  let shown = game.blank(puzzle);
  const nothing = () => {};
  const view = game.mount(puzzle, {
    options: {},
    aspect: 1,
    state: () => shown,
    alternate: () => false,
    play: nothing,
    redraw: nothing,
    say: nothing,
    announce: nothing,
    mistake: nothing,
    hint: nothing,
  });
  view.svg.classList.add("board");
  view.svg.setAttribute("aria-hidden", "true");

  /** @param {State} state */
  function show(state, finished = false, isJump = true) {
    shown = state;
    view.draw({ state, stroke: null, finished, isJump });
  }

  /** @param {Change[]} changes The move that led to `state`. */
  const narrate = (changes, state = shown) => view.narrate(changes, state);

  show(shown);
  return { svg: view.svg, clues: view.clues, sketch: view.sketch, pan: view.pan, show, narrate };
}

/**
 * A finished picture, cropped to its paper so that no clues show.
 * @param {Game} game
 * @param {unknown} puzzle
 * @param {State} state
 */
export function keepsake(game, puzzle, state) {
  const { svg, show } = stillBoard(game, puzzle);
  show(state, true);
  const paper = svg.querySelector("rect.grid-paper");
  if (paper instanceof SVGRectElement) {
    svg.setAttribute("viewBox", `0 0 ${paper.width.baseVal.value} ${paper.height.baseVal.value}`);
  }
  return svg;
}
