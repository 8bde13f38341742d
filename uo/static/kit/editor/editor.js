/**
 * What a game gives the editor: the default export of its editor.js is an `Editor`.
 *
 * A draft's clues are a list of small whole numbers, 0 for none, just as a board's state is. So
 * the play kit's strokes, keys and undo work on them unchanged, and the game's own board draws them.
 */

/** @import { GridBoard } from "../board/grid-board.js" */
/** @import { Host, Scene, State, View } from "../game.js" */

/** @typedef {{w: number, h: number}} Size */

/**
 * The clues are some rectangles of numbers from 0 to `most`, laid end to end. A change of size
 * crops or pads each.
 * @typedef {Size & {most: number}} Layer
 */

/**
 * How strokes and keys change the clues of a board of one size. Its `state` is the clues.
 * @typedef {Pick<View, "spots" | "gesture" | "describe" | "narrate" | "key" | "step" | "panel" |
 *   "cursorSize" | "targetSize"> & {overlay?: SVGElement, draw?: (scene: Scene) => void}} Pen
 *   `overlay` lies on the game's board, which is drawn afresh only when a stroke ends.
 */

/**
 * @template [Puzzle=any]
 * @typedef {object} Editor
 * @property {number} usualSide
 * @property {number[]} [sides] The sides that a board may have, if not all.
 * @property {boolean} [isSquare]
 * @property {boolean} [isPicture] Whether the clues are the answer itself: 1 for each dark cell.
 * @property {string} [alternate] What the mode button is called, if there is one.
 * @property {(size: Size) => Layer[]} layers
 * @property {(size: Size, clues: State) => Puzzle} puzzleOf
 * @property {(puzzle: Puzzle, answer: any) => State} cluesOf
 *   Only a picture is given its answer. Zeros at the end may be left off.
 * @property {(puzzle: Puzzle) => string | null} lacks What to do before a verdict is worth asking.
 * @property {(board: GridBoard, host: Host) => Pen} pen The board is for its geometry alone.
 * @property {(size: Size, clues: State) => State} [marks] What to show on the board, if not blank.
 * @property {(size: Size) => {left: number, top: number}} [room] For clues that grow outwards.
 */

export {};
