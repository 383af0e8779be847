/**
 * The table of calls: the npm package's entry, which the page uses too. A function of `ninefold` whose arguments
 * and result are JSON needs only a row with `inPython`, and one in docs/javascript.md.
 *
 * @import * as T from "./types.js"
 */
import { generate as makeToOrder } from "./orders.js";
import { inPython, prepare as startPython } from "./python.js";
import * as solving from "./solving.js";
import { byTrials } from "./trials.js";

export * from "./types.js";

/**
 * @template Options, Answer
 * @typedef {(puzzle: T.Puzzle, options?: Options & T.Cancellable) => Promise<Answer>} Call
 */

/**
 * Starts Python ahead of need. `onProgress` counts bytes, and reaches the total once Python is ready.
 * @type {(options?: T.Watchable) => Promise<void>}
 */
export const prepare = startPython;

/**
 * A record for each puzzle in a text or in a file's bytes.
 * @type {(source: string | Uint8Array, options?: {format?: "lines" | "text" | "one"} & T.Cancellable) => Promise<T.PuzzleRecord[]>}
 */
export const read = inPython("read");

/**
 * As text that `read` takes. A "link" is a share link to the page at `site`.
 * @type {(puzzle: T.Puzzle, format?: T.Format, options?: {site?: string} & T.Cancellable) => Promise<string>}
 */
export const write = inPython("write", 2);

/** An SVG file's text. @type {Call<{}, string>} */
export const svg = inPython("svg");

/** Of several solutions, a classic puzzle gets the smallest. @type {Call<T.Judging, T.Result>} */
export const solve = async (puzzle, options) => (await solving.solveMany([puzzle], options))[0];

/**
 * A result for each puzzle, in order. With `pool`, workers share them: one for each core, or that many.
 * @type {(puzzles: Iterable<T.Puzzle>, options?: T.Watchable & T.Judging & {pool?: boolean | number}) => Promise<T.Result[]>}
 */
export const solveMany = solving.solveMany;
export { solveMany as solve_many };

/**
 * The number of solutions, or `limit` if there are that many or more.
 * @type {(puzzle: T.Puzzle, limit?: number, options?: T.Counting) => Promise<number>}
 */
export const count = solving.count;

/**
 * At most `limit` of them, which is 1,000 by default.
 * @type {(puzzle: T.Puzzle, limit?: number, options?: T.Judging) => Promise<string[]>}
 */
export const solutions = solving.solutions;

/**
 * Every rule that a full or partial grid breaks.
 * @type {(puzzle: T.Puzzle, grid?: T.Puzzle, options?: {layers?: Record<string, string>} & T.Judging) => Promise<T.Violation[]>}
 */
export const violations = inPython("violations", 2);

/** What is wrong with a classic puzzle or its entries. @type {Call<{entries?: T.Puzzle, limit?: number}, T.Diagnosis>} */
export const diagnose = inPython("diagnose");

/** For each cell, the digits that it holds in some solution. @type {Call<T.Judging, number[][]>} */
export const candidates = solving.candidates;

/** The clues of which any one can go, and leave the solution unique. @type {Call<T.Watchable & T.Judging, T.NamedClue[]>} */
export const needless = byTrials("needless");

/** A few clues that leave no solution. @type {Call<T.Watchable & T.Judging, T.NamedClue[] & {note: string}>} */
export const contradiction = byTrials("contradiction");

/** The easiest next step, or null if the puzzle is finished. @type {Call<T.Game, T.Step | null>} */
export const hint = inPython("hint");

/** Every step that is open now. @type {Call<T.Game & {only?: string | string[]}, T.Step[]>} */
export const steps = inPython("steps");

/** The steps to the solution. @type {Call<T.Game & {as_rated?: boolean}, T.Step[]>} */
export const explain = inPython("explain");

/** @type {Call<T.Game & {as_rated?: boolean}, T.Summary>} */
export const summarize = inPython("summarize");

/** @type {Call<T.Timed, T.Rating>} */
export const rate = inPython("rate");

/** Null for a puzzle that is not proper. @type {(puzzles: T.Puzzle[], options?: T.Cancellable) => Promise<(T.Rating | null)[]>} */
export const rate_many = inPython("rate_many");

/**
 * New puzzles, as a seed gives them in Python. `onProgress` is called every moment, even if none has come.
 * @type {T.Generate}
 */
export const generate = /** @type {any} */ (makeToOrder);

/** Without the givens that it does not need. @type {Call<T.Pruning, string | T.Sudoku>} */
export const minimize = inPython("minimize");

/** With the fewest more givens that leave one solution. @type {Call<T.Pruning & T.Judging & {difficulty?: string}, T.Sudoku>} */
export const makeUnique = inPython("make_unique");
export { makeUnique as make_unique };

/** The one form that all equivalent classic puzzles share. @type {Call<{}, string>} */
export const canonical = inPython("canonical");

/** @type {(puzzle: T.Puzzle, count?: number, options?: {seed?: number} & T.Cancellable) => Promise<(string | T.Sudoku)[]>} */
export const shuffle = inPython("shuffle", 2);

/** Proper puzzles that differ by a few givens. @type {Call<{remove?: number, add?: number}, string[]>} */
export const neighbours = inPython("neighbours");
