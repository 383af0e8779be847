/**
 * What main.js hands to each feature of the page. A feature is a folder whose index.js exports
 * `mount(element, context)` and loads its own CSS with `loadStyles` from dom.js. The site is copied for offline
 * use once every `mount` has settled.
 *
 * The verdict is the page's only `status` role, and no other button's name starts with "Solve": a feature
 * announces its results with `aria-live="polite"`, and its errors with `role="alert"` or `notify`.
 *
 * @typedef {object} Context
 * @property {import("../worker/api/backend.js").Backend} backend
 * @property {Board} board
 * @property {Notify} notify
 */

/**
 * Shows a message over the page. A plain one fades, unless it is `lasting`; a warning or a danger stays.
 * Returns a way to take it back.
 * @typedef {(message: string, options?: NoticeOptions) => () => void} Notify
 * @typedef {{tone?: "warning" | "danger", action?: Action, lasting?: boolean}} NoticeOptions
 * @typedef {{label: string, run: () => void}} Action
 */

/**
 * Cells are 0 to 80 in reading order. Units are rows 0 to 8, columns 9 to 17 and boxes 18 to 26.
 *
 * @typedef {object} Position Never changed in place.
 * @property {string} givens 81 characters, "." for a blank.
 * @property {string} entries The player's digits, likewise. A cell with a given has no entry.
 * @property {readonly number[]} marks For each cell, its pencil marks: bit 0 for digit 1, and so on.
 *   0 means that the player has marked nothing there.
 * @property {Variant} [variant] Set unless the puzzle is classic, so look here before using `givens`. The three
 *   lists then have the cells of its geometry (lib/geometry.js): `givens` the grid's, and the others the layers' too.
 *   A to P stand for the digits from 10, and bit 0 of a mask for the geometry's `lowest` value.
 *
 * @typedef {Omit<import("../worker/api/variants.js").Puzzle, "givens"> & Notes} Variant
 * @typedef {{title: string, author: string, prose: string, warnings: string[], solution?: string}} Notes
 *   `prose` is the setter's rules in words, and `warnings` says what could not be read. Beside those, `solution`
 *   is the one that was stored with the puzzle.
 *
 * @typedef {{cell: number, digit: number}} Candidate
 */

/**
 * Each role has a shape as well as a colour. A candidate is drawn whether or not it is pencilled in.
 *
 * @typedef {object} Highlights
 * @property {{cell: number, role: "pattern" | "target" | "error"}[]} [cells]
 * @property {readonly number[]} [marks] Shown in place of the player's. Changing one by hand makes them the player's.
 * @property {number[]} [units]
 * @property {number[]} [clues] Of a variant, by their places among its constraints.
 * @property {number[]} [used] Likewise, those that a step uses, which are lit and not flagged.
 * @property {number[][]} [outlined] The cells of houses of any shape, drawn as units are.
 * @property {number[][]} [groups] Sets of cells that a step treats as one. Neighbours in the list look different.
 * @property {(Candidate & {role?: "pattern" | "alternate" | "place" | "eliminate"})[]} [candidates]
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} [links] Arrows: solid if strong, else dashed.
 */

/**
 * @typedef {object} Board
 * @property {Position} position The player's game, even during a preview.
 * @property {boolean} lacksRules Whether something that was not read stands in the way of any answer.
 * @property {(listener: (position: Position) => void) => () => void} subscribe
 *   Calls `listener` after each change. Returns the way to stop.
 * @property {(puzzle: string | Position) => void} load
 *   Begins a game from an 81-character line or a position, and brings the board into view. The last game is kept.
 * @property {(position: Position) => void} setUp Makes one undoable change, which may be to the givens.
 * @property {(cells: number[]) => void} doubt Marks these cells as possibly misread, until the next call.
 * @property {(cell: number) => void} editGiven Puts the cursor on a cell, in Set up.
 * @property {() => void} endPreview Ends a preview, whoever began it, and calls its `onEnd`.
 * @property {(change: Change) => void} apply Makes one undoable change.
 * @property {(position: Position | null, onEnd?: () => void) => void} preview
 *   Shows a read-only position in place of the game; null goes back. `onEnd` is called if the board ends
 *   the preview itself, because the player asked or the game changed.
 * @property {(highlights: Highlights | null, onEnd?: () => void) => void} highlight
 *   Replaces the last highlights. They also go when the game changes or a preview ends. `onEnd` is called when
 *   they go, so that words about them can go too.
 *
 * @typedef {object} Change
 * @property {readonly number[]} [marks] Replaces all the pencil marks, before the eliminations and placements.
 * @property {number[]} [erasures] Cells that lose their entries, before anything else.
 * @property {Candidate[]} [eliminations] A cell without marks is first given all that its peers allow.
 * @property {Candidate[]} [placements] Become entries, and leave the marks of their peers.
 */

export {};
