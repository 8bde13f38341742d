/**
 * What a game gives the play kit: the default export of its game.js is a `Game`.
 *
 * A board's state is a list of small whole numbers, and a move sets some of them. A game says
 * what those numbers mean, how they look and which gesture sets which. The kit does the rest.
 */

/** @import { PuzzleName, Slot } from "./engines/interface.js" */

/**
 * @typedef {number[]} State
 * @typedef {[index: number, value: number]} Change
 * @typedef {{x: number, y: number}} Point In the units of the board's viewBox.
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {Record<string, boolean>} Options The player's choices among a game's `options`.
 */

/**
 * The name of something on the board that can light up: the `data-part` of its elements.
 * A grid board has `cell:<index>` for each cell, and a game adds its own.
 * @typedef {string} Part
 */

/**
 * A broken rule, shown as the player plays. Its parts get the class `is-broken`.
 * @typedef {{text: string, parts: Part[]}} Problem
 */

/**
 * One step of a what-if. The first supposes something, and the last is the contradiction.
 * @typedef {object} WhatIfStep
 * @property {string} text One short sentence, or two.
 * @property {Part[]} marks What it sketches, which stays through later steps. These get the class
 *   `is-reason`, and `is-new` during this step.
 * @property {Part[]} reasons What to look at during this step alone.
 * @property {string} [spoken] For a screen reader alone: where the marks are, if `text` only points.
 * @property {boolean} [refutes] Whether it is a contradiction, in a story of several cases. By
 *   default only the last step is.
 */

/**
 * Plain data, since a hint is saved with the board and may come from a worker.
 * @typedef {object} Hint
 * @property {string} rule The deduction's name in the solver, in kebab case, or `mistake`.
 * @property {string} text A sentence or two about this very case.
 * @property {Part[]} reasons What to look at. These get the class `is-reason`.
 * @property {Part[]} targets Where the move goes. These get the class `is-target`.
 * @property {Change[]} changes The move, made at a second press.
 * @property {WhatIfStep[]} [whatIf] Why the opposite move fails, for the player to step through.
 */

/**
 * A press and all that it has passed over so far. The keyboard makes strokes too: Space is a tap
 * at the cursor, X an alternate tap, and Shift with arrows a drag.
 * @typedef {object} Stroke
 * @property {Point[]} path One point for a tap. A drag's are a small part of a cell apart.
 * @property {boolean} alternate Right button, long press, or the mode button switched over.
 * @property {boolean} done False while the press lasts, when the changes are only previewed.
 */

/**
 * @typedef {object} Scene
 * @property {State} state With the changes of a stroke under way already made.
 * @property {Stroke | null} stroke The stroke under way, for a board that draws it.
 * @property {boolean} finished True once the board shows the solution and takes no more moves.
 * @property {boolean} [isJump] True if the moves that led here should not be played out one by one.
 */

/**
 * What the kit offers the board that it hosts.
 * @typedef {object} Host
 * @property {Options} options Kept current as the player changes them.
 * @property {number} aspect The height over the width of the room, for a board that can fill it.
 * @property {() => State} state
 * @property {() => boolean} alternate Whether the mode button is switched over.
 * @property {(changes: Change[]) => void} play Make a move, from a keypad for example.
 * @property {() => void} redraw Draw again, after a change that is not a move: a selection.
 * @property {(text: string) => void} say Put a sentence under the board, and have it read aloud.
 * @property {(text: string) => void} announce Tell a screen reader alone.
 * @property {(name: string) => void} mistake Count a wrong move that was taken back, once a name.
 * @property {() => void} hint Give the next hint and count it, as the price of a wrong guess.
 */

/**
 * One puzzle, drawn. A view is also mounted with no player: for the rules, replays and print.
 * @typedef {object} View
 * @property {SVGSVGElement} svg
 * @property {HTMLElement} [panel] Controls of its own, such as a keypad, shown under the board.
 * @property {HTMLElement} [clues] Clues in words, which go wherever the board goes. They are
 *   covered in a pause, and their elements may be parts.
 * @property {boolean} [reviews] Whether its panel and keys still work once the puzzle is finished.
 * @property {boolean} [hidesAlternate] Whether this puzzle has no use for the game's mode button.
 * @property {(scene: Scene) => void} draw Called often. `update` touches only what changed.
 * @property {(reasons: Part[]) => void} [sketch] Draw those of a hint's parts that are too many to
 *   keep ready, such as lines between any two cells. An empty list rubs them out.
 * @property {(stroke: Stroke, state: State) => Change[]} gesture
 *   The whole move that a stroke stands for, from the state in which it began. It is called again
 *   as the stroke grows. A stroke may be cancelled, so keep side effects for when it is `done`.
 * @property {Point[]} spots Where the keyboard's cursor can stand.
 * @property {(spot: number, state: State) => string} describe A spot's place, clue and state.
 * @property {(changes: Change[], state: State) => string} narrate A move's effect, once made.
 * @property {(spot: number, direction: Point) => number} [step]
 *   Where an arrow key leads. By default, to the nearest spot that way.
 * @property {(event: KeyboardEvent, spot: number, state: State) => Change[] | undefined} [key]
 *   First refusal of a key: return the move, or `[]`, to take it.
 * @property {number} [targetSize] The width of the smallest things to press. One unit by default.
 * @property {number} [cursorSize] The width of the keyboard's cursor. One unit by default.
 * @property {(spot: number) => Box} [outline] The cursor's shape, if not a square round the spot.
 * @property {(aspect: number) => void} [reshape] Lay the board out afresh, as a phone is turned.
 * @property {(sight: Box) => Point} [pan] Hear what is in sight after a zoom, to keep clues there.
 *   Return the corner where those clues end and the cells begin.
 */

/**
 * The part of a hint that one kind of gesture makes: each of its changes takes an entry `from` one
 * value `to` another. In a game with a `tapCycle`, `taps` is "once", "twice" or "once more".
 * @typedef {Hint & {from: number, to: number, taps: string}} Step
 */

/**
 * A newcomer's first puzzle. The kit walks through it by the game's own hints, and also shows it,
 * blank and solved, as the picture beside the rules. So keep it small.
 * @template Puzzle, Answer
 * @typedef {object} Lesson
 * @property {Puzzle} puzzle
 * @property {Answer} answer
 * @property {string} goal What the player is trying to do, said before the first move.
 * @property {(step: Step, options: Options) => string} how A short sentence on the gesture that makes
 *   this step, be it the mending of a mistake. The name of a button goes in “quotes”.
 */

/**
 * What Endless should not draw from a library, by id: a puzzle's `picture`.
 * @typedef {object} Unwanted
 * @property {string[]} solved In this browser and at this slot, the latest last.
 * @property {string[]} retired By the site's staff.
 */

/**
 * The puzzles that are known to be winnable, at the engine's newest version. Neither function is
 * called until it is needed.
 * @template Answer
 * @typedef {object} Winnable
 * @property {(slot: Slot) => Promise<string[]>} codes
 * @property {(name: PuzzleName) => Promise<Answer>} win Shown an entry of its state at a time.
 */

/**
 * @template [Puzzle=any], [Answer=any]
 * @typedef {object} Game
 * @property {(puzzle: Puzzle) => State} blank
 * @property {boolean} [stateGrows] Whether a move may add to the state's end. Undo leaves a 0 there.
 * @property {(puzzle: Puzzle, state: State) => Answer} answerOf Pencil marks aside.
 * @property {(puzzle: Puzzle, answer: Answer) => State} stateOf The board that shows an answer.
 *   Where an engine knows no answer it gives an empty one, and giving up leaves the board alone.
 * @property {(puzzle: Puzzle, answer: Answer) => string | null} check The first rule broken.
 * @property {(puzzle: Puzzle, state: State) => Problem[]} problems
 * @property {(puzzle: Puzzle, state: State, answer: Answer) => Hint | null} mistake
 *   Point out an entry that is wrong, with the changes that take it away.
 * @property {(puzzle: Puzzle, state: State, answer: Answer) => Hint | null} deduction
 *   The simplest next step from a position that has no mistake.
 * @property {(puzzle: Puzzle, index: number) => Part} [partOf] Where an entry of the state is
 *   drawn, if not at `cell:<index>`. A hint's target goes out once its entry is made.
 * @property {(puzzle: Puzzle, state: State, change: Change) => boolean} [implies]
 *   Whether other entries make one of a hint's changes needless, as a star does the dots round it.
 * @property {(puzzle: Puzzle, state: State) => number} [progress] How full the board is, from 0 to
 *   1, for a race's bars. By default, the share of a blank board's zeros that have been filled in.
 * @property {number[]} [tapCycle] The values that taps take an entry through, in order.
 * @property {(puzzle: Puzzle, state: State) => boolean} [isDeadEnd]
 *   For a game that can be lost: no useful move is left, so the player must undo or take the loss.
 * @property {Winnable<Answer>} [winnable] For a game in which some puzzles cannot be won.
 * @property {(puzzle: Puzzle, host: Host) => View} mount
 * @property {Lesson<Puzzle, Answer>} lesson
 * @property {string} [alternate] What the mode button is called, if there is one: "Mark".
 * @property {{name: string, label: string, initial: boolean}[]} [options]
 * @property {(puzzle: Puzzle) => string} [caption] Said once it is solved: a picture's name.
 * @property {(puzzle: Puzzle, answer: Answer, end: {state: State, outcome: string}) => string} [epilogue]
 *   Told on the result sheet. `answer` is the engine's, and `end` is how the player left the board.
 * @property {(puzzle: Puzzle) => HTMLElement} [onPaper] What a print needs beside the board.
 * @property {(slot: Slot, unwanted: Unwanted) => Promise<string>} [endlessCode]
 *   Draw an Endless puzzle, for a game that has neither a generator nor a picture library.
 * @property {(typed: string) => Promise<Slot & {code: string}>} [findCode]
 *   Look up a code that is not of our alphabet, and that tells its own slot.
 */

export {};
