/** The answers to a file's records, held packed so that millions fit. */

import { clashesIn } from "../../worker/clashes.js";
import { CELLS } from "../../worker/engines.js";

/**
 * @import { Position } from "../context.js"
 * @import { Piece } from "../lib/reading.js"
 *
 * @typedef {(typeof STATUSES)[number]} Status
 * @typedef {object} Row
 * @property {number} line
 * @property {string} label
 * @property {Status} status
 * @property {string} puzzle "" if it is unreadable.
 * @property {string} solution "" if there is none.
 * @property {string} error "" unless it is unreadable.
 * @property {Position} [game] If the record is a variant, or has entries or pencil marks.
 * @property {Rating} [rating]
 *
 * @typedef {{value: number, technique: string, label: string}} Rating
 * @typedef {Pick<Row, "puzzle" | "status" | "solution" | "error">} Answer Of a variant, whose `puzzle` is its JSON.
 *
 * @typedef {Omit<Piece, "puzzles"> & {cells: Uint8Array, statuses: Uint8Array, totals: number[]} & Extras} Block
 * `cells` holds the solutions, with GIVEN added where the puzzle has that digit too.
 * @typedef {{variants: Map<number, Answer>, rated?: Uint16Array}} Extras `rated` counts from 1 in `ratings`.
 */

export const STATUSES = /** @type {const} */ (["unique", "multiple", "unsolvable", "invalid", "unreadable"]);
const [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID, UNREADABLE] = STATUSES.keys();
const GIVEN = 0x80;
const DOT = ".".charCodeAt(0);
const decoder = new TextDecoder();

/** @type {(puzzles: Uint8Array, start: number) => boolean} */
const hasClash = (puzzles, start) =>
  clashesIn(decoder.decode(puzzles.subarray(start, start + CELLS))).length > 0;

/**
 * Gives a function from an index to its row, for the records of a block from `start` to before `end`.
 * @type {(block: Block, start: number, end: number, ratings: Rating[]) => (index: number) => Row}
 */
function unpack({ cells, statuses, lines, labels, details, variants, rated }, start, end, ratings) {
  const givens = cells.slice(CELLS * start, CELLS * end);
  const digits = givens.slice();
  for (let cell = 0; cell < givens.length; cell++) {
    digits[cell] &= ~GIVEN;
    givens[cell] = givens[cell] & GIVEN ? digits[cell] : DOT;
  }
  const [puzzles, solutions] = [decoder.decode(givens), decoder.decode(digits)];
  const names = labels.split("\n", end);
  return (index) => {
    const [from, to] = [CELLS * (index - start), CELLS * (index - start + 1)];
    const detail = details[index];
    return {
      line: lines[index],
      label: names[index] ?? "",
      status: STATUSES[statuses[index]],
      puzzle: detail?.error ? "" : puzzles.slice(from, to),
      solution: statuses[index] <= MULTIPLE ? solutions.slice(from, to) : "",
      error: detail?.error ?? "",
      game: detail?.error === null ? detail : undefined,
      rating: rated?.[index] ? ratings[rated[index] - 1] : undefined,
      ...variants.get(index),
    };
  };
}

export class Results {
  /** @type {Block[]} */
  #blocks = [];
  #totals = STATUSES.map(() => 0);
  /** @type {(Rating & {count: number})[]} Each distinct one. */
  ratings = [];
  rated = 0;
  variants = 0;
  /** How many are proper and classic. */
  rateable = 0;

  /**
   * @param {Piece} piece
   * @param {{solutions: Uint8Array, counts: Uint32Array}} answers Its solutions are kept, and changed.
   * @param {Map<number, Answer>} variants By index.
   */
  add({ puzzles, ...piece }, { solutions: cells, counts }, variants) {
    const statuses = new Uint8Array(counts.length);
    const totals = STATUSES.map(() => 0);
    for (let index = 0; index < counts.length; index++) {
      const variant = variants.size ? variants.get(index) : undefined;
      this.rateable += Number(counts[index] === 1);
      if (variant) statuses[index] = STATUSES.indexOf(variant.status);
      else if (counts[index]) statuses[index] = counts[index] === 1 ? UNIQUE : MULTIPLE;
      else if (piece.details[index]?.error) statuses[index] = UNREADABLE;
      else statuses[index] = hasClash(puzzles, CELLS * index) ? INVALID : UNSOLVABLE;
      totals[statuses[index]]++;
    }
    // Of "." and the digits, only the digits have bit 4 set.
    for (let cell = 0; cell < cells.length; cell++) cells[cell] |= (puzzles[cell] << 3) & GIVEN;
    this.#blocks.push({ ...piece, cells, statuses, totals, variants });
    this.variants += variants.size;
    this.#totals = this.#totals.map((total, status) => total + totals[status]);
  }

  /** @param {Status | null} status Null counts every record. */
  count(status = null) {
    return countIn(this.#totals, status);
  }

  /**
   * Up to `most` of the rows that have `status`, after skipping `skip` of them.
   * @type {(status: Status | null, skip: number, most: number) => Row[]}
   */
  page(status, skip, most) {
    const rows = [];
    for (const block of this.#blocks) {
      const matches = countIn(block.totals, status);
      if (skip >= matches) {
        skip -= matches;
        continue;
      }
      for (let index = 0; index < block.lines.length && rows.length < most; index++) {
        if (hasStatus(block, index, status) && skip-- <= 0)
          rows.push(unpack(block, index, index + 1, this.ratings)(index));
      }
      if (rows.length === most) break;
      skip = 0;
    }
    return rows;
  }

  /**
   * How many of the rows that have `status` start before `line`.
   * @type {(status: Status | null, line: number) => number}
   */
  countBefore(status, line) {
    let before = 0;
    for (const block of this.#blocks) {
      if (block.lines[block.lines.length - 1] < line) {
        before += countIn(block.totals, status);
        continue;
      }
      for (let index = 0; block.lines[index] < line; index++)
        before += Number(hasStatus(block, index, status));
      break;
    }
    return before;
  }

  /** The proper classic puzzles that have no rating yet, each with the way to `keep` one. */
  *unrated() {
    for (const block of this.#blocks) {
      const rated = block.rated ?? new Uint16Array(block.lines.length);
      block.rated = rated;
      for (let index = 0; index < rated.length; index++) {
        if (rated[index] || block.statuses[index] !== UNIQUE || block.variants.has(index)) continue;
        const cells = block.cells.subarray(CELLS * index, CELLS * (index + 1));
        const puzzle = decoder.decode(cells.map((cell) => (cell & GIVEN ? cell ^ GIVEN : DOT)));
        yield { puzzle, keep: (/** @type {Rating} */ rating) => rated.set([this.#tally(rating)], index) };
      }
    }
  }

  /** @param {Rating} rating */
  #tally(rating) {
    const known = this.ratings.findIndex(
      ({ value, technique }) => value === rating.value && technique === rating.technique,
    );
    const number = known + 1 || this.ratings.push({ ...rating, count: 0 });
    this.ratings[number - 1].count++;
    this.rated++;
    return number;
  }

  /** Every row, in groups small enough to handle within a frame or two. */
  *groups(size = 4096) {
    for (const block of [...this.#blocks]) {
      for (let start = 0; start < block.lines.length; start += size) {
        const end = Math.min(start + size, block.lines.length);
        const rowAt = unpack(block, start, end, this.ratings);
        yield Array.from({ length: end - start }, (_, offset) => rowAt(start + offset));
      }
    }
  }
}

/** @type {(totals: number[], status: Status | null) => number} */
const countIn = (totals, status) =>
  status ? totals[STATUSES.indexOf(status)] : totals.reduce((sum, total) => sum + total);

/** @type {(block: Block, index: number, status: Status | null) => boolean} */
const hasStatus = (block, index, status) => !status || STATUSES[block.statuses[index]] === status;
