/**
 * What the three backtracking solvers share: the walk through a batch, the budget and the answers.
 *
 * All three fill the blanks in reading order with rising digits, so they walk the same tree and meet the
 * smallest solution first. A node is a puzzle, or a digit placed without a clash.
 */
import { CELLS } from "../engines.js";

const ZERO = "0".charCodeAt(0);
const DOT = ".".charCodeAt(0);

/**
 * Whether no digit stands twice in a row, a column or a box.
 * @param {Uint8Array} grid
 */
export function isValid(grid) {
  for (let unit = 0; unit < 9; unit++) {
    const corner = 27 * Math.trunc(unit / 3) + 3 * (unit % 3);
    if (repeats(grid, 9 * unit, 1, 3) || repeats(grid, unit, 9, 27) || repeats(grid, corner, 1, 9))
      return false;
  }
  return true;
}

/**
 * Whether a unit holds a digit twice. Its cells are three runs of three: `step` apart, the runs `stride` apart.
 * @param {Uint8Array} grid
 * @param {number} first
 * @param {number} step
 * @param {number} stride
 */
function repeats(grid, first, step, stride) {
  let seen = 0;
  for (let run = 0; run < 3; run++) {
    for (let place = 0; place < 3; place++) {
      const digit = grid[first + run * stride + place * step];
      if (digit && seen & (1 << digit)) return true;
      seen |= 1 << digit;
    }
  }
  return false;
}

export class Backtracking {
  /** The board being solved: a digit in each cell, or 0. */
  grid = new Uint8Array(CELLS);
  /** Where a paused recursion goes on: for each cell the digit that it was trying, or 0. */
  resume = new Uint8Array(CELLS + 1);
  nodes = 0;
  until = 0;
  finished = 0;
  paused = false;

  /**
   * @param {Uint8Array} puzzles
   * @param {number} limit
   * @param {(state: Backtracking) => boolean} search True if it stopped early: out of budget, or at the limit.
   */
  constructor(puzzles, limit, search) {
    this.solutions = new Uint8Array(puzzles);
    this.counts = new Uint32Array(puzzles.length / CELLS);
    this.limit = limit;
    this.search = search;
  }

  /** @param {number} budget */
  run(budget) {
    this.until = this.nodes + budget;
    for (; this.finished < this.counts.length; this.finished++) {
      if (!this.paused && this.nodes >= this.until) return false;
      if (this.paused || this.load()) {
        this.paused = this.search(this) && this.counts[this.finished] < this.limit;
        if (this.paused) return false;
      } else {
        this.nodes++;
      }
    }
    return true;
  }

  /** Takes up the next puzzle, and tells whether its givens are free of clashes. */
  load() {
    for (let cell = 0; cell < CELLS; cell++) {
      const byte = this.solutions[CELLS * this.finished + cell];
      if (byte !== DOT && (byte < ZERO || byte > ZERO + 9)) {
        throw new RangeError("A packed puzzle holds only the digits, and . for a blank.");
      }
      this.grid[cell] = byte === DOT ? 0 : byte - ZERO;
    }
    this.resume.fill(0);
    return isValid(this.grid);
  }

  /**
   * Enters the node that fills `cell`, and gives the first digit to try there, or 0 if the budget is spent.
   * @param {number} cell
   */
  enter(cell) {
    const digit = this.resume[cell];
    if (digit) {
      this.resume[cell] = 0;
      return digit;
    }
    if (this.nodes >= this.until) return 0;
    this.nodes++;
    return 1;
  }

  /**
   * Leaves a node early, noting where to go on.
   * @param {number} cell
   */
  unwind(cell) {
    this.resume[cell] = this.grid[cell];
    this.grid[cell] = 0;
    return true;
  }

  /** Counts the full grid as a solution, and tells whether that is enough. */
  record() {
    if (this.counts[this.finished]++ === 0) {
      for (let cell = 0; cell < CELLS; cell++)
        this.solutions[CELLS * this.finished + cell] = ZERO + this.grid[cell];
    }
    return this.counts[this.finished] === this.limit;
  }

  result() {
    return { solutions: this.solutions, counts: this.counts };
  }

  free() {}
}
