/** The vocabulary of a 9x9 grid, with the same numbering as the Python package's _board/classic.py. */

import { UNITS } from "../../worker/clashes.js";

export { UNITS };
export const BLANK = ".";
export const EMPTY_LINE = BLANK.repeat(81);
/** The character of each digit, on any board. */
export const SYMBOLS = "0123456789ABCDEFGHIJKLMNOP";

/** No proper puzzle has fewer. */
export const FEWEST_GIVENS = 17;
export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

export const PEERS = CELLS.map((cell) =>
  [...new Set(UNITS.filter((unit) => unit.includes(cell)).flat())].filter((peer) => peer !== cell),
);

/** @param {number} unit */
export const unitName = (unit) => `${["row", "column", "box"][Math.floor(unit / 9)]} ${(unit % 9) + 1}`;

/** @param {string} line Of any length. */
export const cellsOf = (line) => [...Array(line.length).keys()];

/** @param {string} line */
export const filledCells = (line) => cellsOf(line).filter((cell) => line[cell] !== BLANK);

/** Too few givens for one more to make a proper puzzle. @param {string} givens */
export const isSparse = (givens) => filledCells(givens).length < FEWEST_GIVENS - 1;

/** @type {(one: string, other: string) => number[]} */
export const differingCells = (one, other) => cellsOf(one).filter((cell) => one[cell] !== other[cell]);

/**
 * @param {string} line
 * @param {number} cell
 * @param {number | string} digit
 */
export const withDigit = (line, cell, digit) => line.slice(0, cell) + digit + line.slice(cell + 1);

/**
 * The line that `text` spells, or null if it is anything but 81 digits and dots.
 * @param {string} text
 */
export const asLine = (text) => (/^[0-9.]{81}$/.test(text) ? text.replaceAll("0", BLANK) : null);

/**
 * The digits that no peer of `cell` holds, as marks.
 * @param {string} line
 * @param {number} cell
 */
export function allowedMarks(line, cell) {
  const taken = PEERS[cell].filter((peer) => line[peer] !== BLANK);
  return taken.reduce((marks, peer) => marks & ~(1 << (Number(line[peer]) - 1)), 0x1ff);
}
