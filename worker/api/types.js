/**
 * What the calls of index.js take and give. Names and fields follow the Python library.
 *
 * @typedef {string | Uint8Array | readonly (number | null | readonly (number | null)[])[] | object} Puzzle
 *   Text in any format that Python reads, 81 digits or nine rows of them, a variant's JSON, or a record from `read`.
 * @typedef {"unique" | "multiple" | "unsolvable" | "invalid"} Status
 * @typedef {{status: Status, solution: string | null, layers?: Record<string, string>, unread?: string[]}} Result
 *   `unread` is what the answer leaves out.
 * @typedef {{value: number, technique: string, label: string}} Rating
 * @typedef {[cell: number, digit: number]} Candidate
 *
 * @typedef {{type: string, [field: string]: any}} Clue As in a puzzle's JSON.
 * @typedef {Clue & {number: number, text: string}} NamedClue
 *   With its place among the constraints and then the givens, and its rule in words.
 * @typedef {{givens: string, constraints: Clue[], [key: string]: any}} Sudoku
 *   A puzzle's JSON. The givens are one character a cell, with "." for a blank.
 * @typedef {{cells: number[], text: string, clue: Clue | null}} Violation
 *
 * @typedef {object} PuzzleRecord
 * @property {number} line
 * @property {string} label
 * @property {string | null} error
 * @property {string | null} puzzle Null unless it is a classic one.
 * @property {Sudoku | null} sudoku Null if there is an error.
 * @property {string} entries
 * @property {string[] | null} marks
 * @property {string[]} warnings
 *
 * @typedef {{puzzle: string, kind: string, cells: number[], digit: number, text: string}} Repair
 * @typedef {object} Diagnosis
 * @property {Status} status
 * @property {string} text
 * @property {number} solution_count
 * @property {string | null} solution
 * @property {{digit: number, unit: string, cells: number[]}[]} clashes
 * @property {Repair[]} repairs
 * @property {number[]} contradiction
 * @property {number[]} ambiguous
 * @property {number[]} wrong
 *
 * @typedef {object} Summary
 * @property {number} steps
 * @property {[technique: string, uses: number][]} techniques
 * @property {string | null} hardest
 * @property {[first: number, last: number] | null} hard_part
 * @property {number | null} break_in
 * @property {number[]} unused
 * @property {string} text
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {number} rating
 * @property {string} where
 * @property {string} what
 * @property {string} why
 * @property {string} assumption
 * @property {number[]} units
 * @property {number[]} clues
 * @property {number[]} cells
 * @property {number[][]} groups
 * @property {{start: Candidate[], end: Candidate[], strong: boolean}[]} links
 * @property {Candidate[]} candidates
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {Candidate[]} retractions
 * @property {Candidate[]} restorations
 * @property {Step[]} cases
 * @property {Step[]} substeps
 *
 * @typedef {{signal?: AbortSignal}} Cancellable
 * @typedef {Cancellable & {ignore_unread?: boolean}} Judging
 *   `ignore_unread` answers by the clues that were read, though the puzzle has more.
 * @typedef {Judging & {pool?: boolean | number, onUnread?: (unread: string[]) => void}} Counting
 *   `onUnread` is told what the count leaves out, if anything.
 * @typedef {Cancellable & {onProgress?: (done: number, total: number) => void}} Watchable
 * @typedef {{time_budget?: number}} Timed In seconds.
 * @typedef {Timed & {seed?: number, symmetry?: string}} Pruning
 * @typedef {"json" | "link" | "fpuzzles" | "sudokupad" | "iss"} Format
 * @typedef {Cancellable & Timed & {entries?: string, marks?: (string | number[])[], without?: string | string[]}} Game
 * @typedef {number | [lowest: number | null, highest: number | null] | null} Span
 *
 * @typedef {object} Wishes
 * @property {string | string[]} [kind] Such as "killer", or several.
 * @property {number} [side]
 * @property {number} [seed]
 * @property {string} [symmetry]
 * @property {string | null} [difficulty]
 * @property {string | null} [technique]
 * @property {Span} [rating]
 * @property {Span} [clues]
 * @property {string | null} [pattern]
 *
 * @typedef {{
 *   (count?: number, options?: Wishes & Watchable & {kind?: "classic", side?: 9}): Promise<string[]>;
 *   (count?: number, options?: Wishes & Watchable): Promise<(string | Sudoku)[]>;
 * }} Generate
 */

export {};
