/** Positions and the moves between them. Each move returns a new position. */

import { geometryOf } from "./geometry.js";
import { allowedMarks, BLANK, EMPTY_LINE, PEERS, SYMBOLS, withDigit } from "./grid.js";

/** @import { Change, Position, Variant } from "../context.js" */

/** @type {(position: Pick<Position, "givens">, cell: number) => boolean} */
export const isGiven = ({ givens }, cell) => cell < givens.length && givens[cell] !== BLANK;

/**
 * A given displaces an entry, and either displaces marks.
 * @param {string} givens
 * @param {readonly number[]} marks
 * @param {Variant} [variant]
 * @returns {Position}
 */
export function positionOf(givens, entries = "", marks = [], variant = undefined) {
  const written = geometryOf({ variant }).places.map((_, cell) =>
    isGiven({ givens }, cell) ? undefined : (entries[cell] ?? BLANK),
  );
  return {
    givens,
    entries: written.map((entry) => entry ?? BLANK).join(""),
    marks: written.map((entry, cell) => (entry === BLANK && marks[cell]) || 0),
    ...(variant && { variant }),
  };
}

/** @type {(position: Position, changes: Partial<Position>) => Position} */
export function revised(position, changes) {
  const { givens, entries, marks, variant } = { ...position, ...changes };
  return positionOf(givens, entries, marks, variant);
}

/** @type {(position: Position, entries?: string) => Position} Its puzzle, with no entries but these. */
export const afresh = ({ givens, variant }, entries) => positionOf(givens, entries, [], variant);

/** @param {Position} position */
export const isEmpty = ({ givens, variant }) => !variant && givens === EMPTY_LINE;

/**
 * Givens and entries together, as one line.
 * @param {Position} position
 */
export function digitsOf({ givens, entries }) {
  return [...entries].map((entry, cell) => (isGiven({ givens }, cell) ? givens[cell] : entry)).join("");
}

/** @type {(a: Position, b: Position) => boolean} */
export const samePuzzle = (a, b) =>
  a.givens === b.givens &&
  (a.variant === b.variant || JSON.stringify(a.variant) === JSON.stringify(b.variant));

/** @type {(a: Position, b: Position) => boolean} */
export const samePosition = (a, b) =>
  a.entries === b.entries && samePuzzle(a, b) && a.marks.every((marks, cell) => marks === b.marks[cell]);

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number | string} digit A digit's symbol, or BLANK.
 */
export function withGiven(position, cell, digit) {
  return revised(position, { givens: withDigit(position.givens, cell, digit) });
}

/** In a layer, a given is one of the clues. @type {typeof withGiven} */
export function withLayerGiven(position, cell, digit) {
  const variant = /** @type {Variant} */ (position.variant);
  const others = variant.constraints.filter((clue) => clue.type !== "given" || clue.cell !== cell);
  const given = digit === BLANK ? [] : [{ type: "given", cell, value: SYMBOLS.indexOf(`${digit}`) }];
  return revised(position, { variant: { ...variant, constraints: [...others, ...given] } });
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit
 * @param {number[]} peers The cells that lose the digit from their marks.
 */
export function withEntry(position, cell, digit, peers = PEERS[cell]) {
  if (isGiven(position, cell)) return position;
  const bit = geometryOf(position).bitOf(digit);
  const marks = position.marks.map((old, other) => (peers.includes(other) ? old & ~bit : old));
  return revised(position, { entries: withDigit(position.entries, cell, SYMBOLS[digit]), marks });
}

/**
 * Without the entry and the marks in `cell`.
 * @param {Position} position
 * @param {number} cell
 */
export function withErased(position, cell) {
  const { entries, marks } = position;
  return revised(position, { entries: withDigit(entries, cell, BLANK), marks: marks.with(cell, 0) });
}

/**
 * @param {Position} start
 * @param {Change} change
 * @param {(cell: number) => number[]} peersOf
 */
export function withChange(
  start,
  { marks = start.marks, erasures = [], eliminations = [], placements = [] },
  peersOf = (cell) => PEERS[cell],
) {
  const position = erasures.reduce(withErased, start);
  const digits = digitsOf(position);
  const kept = [...marks];
  const geometry = geometryOf(position);
  for (const { cell } of position.variant ? [] : eliminations) kept[cell] ||= allowedMarks(digits, cell);
  for (const { cell, digit } of eliminations) kept[cell] &= ~geometry.bitOf(digit);
  const reduced = revised(position, { marks: kept });
  return placements.reduce((next, { cell, digit }) => withEntry(next, cell, digit, peersOf(cell)), reduced);
}
