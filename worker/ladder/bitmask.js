import { CELLS } from "../engines.js";
import { Backtracking } from "./backtracking.js";

/** A set of digits has bit d - 1 for digit d. */
const ALL_DIGITS = 0b111111111;

/** @type {(row: number, column: number) => number} */
const boxOf = (row, column) => 3 * ((row / 3) | 0) + ((column / 3) | 0);

/** @param {number} bit */
const digitOf = (bit) => popcount(bit - 1) + 1;

/**
 * JavaScript has no popcount, so add neighbouring bits in pairs, then fours, then bytes.
 * @param {number} byte
 */
function popcount(byte) {
  const pairs = byte - ((byte >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

class Sets {
  /** The digits that each row, column and box holds. */
  rows = new Uint16Array(9);
  columns = new Uint16Array(9);
  boxes = new Uint16Array(9);
  /** The stack: the blanks in reading order, and for each the digits left to try, the lowest being in place. */
  blanks = new Uint8Array(CELLS);
  untried = new Uint16Array(CELLS);
  size = 0;
  depth = 0;

  /** @param {Uint8Array} grid */
  load(grid) {
    for (const sets of [this.rows, this.columns, this.boxes]) sets.fill(0);
    this.size = this.depth = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      if (grid[cell]) this.toggle(cell, 1 << (grid[cell] - 1));
      else this.blanks[this.size++] = cell;
    }
  }

  /** @param {number} cell */
  candidates(cell) {
    const row = (cell / 9) | 0;
    const column = cell - 9 * row;
    return ALL_DIGITS & ~(this.rows[row] | this.columns[column] | this.boxes[boxOf(row, column)]);
  }

  /**
   * Puts a digit into the cell's three units, or takes it out again.
   * @param {number} cell
   * @param {number} bit
   */
  toggle(cell, bit) {
    const row = (cell / 9) | 0;
    const column = cell - 9 * row;
    this.rows[row] ^= bit;
    this.columns[column] ^= bit;
    this.boxes[boxOf(row, column)] ^= bit;
  }
}

/**
 * Gets all of a cell's candidates in one step, and keeps its own stack.
 * @param {Backtracking} state
 * @param {Sets} sets
 * @returns {boolean} whether to stop
 */
function search(state, sets) {
  const { grid } = state;
  const { blanks, untried, size } = sets;
  let { depth } = sets;
  while (state.nodes < state.until) {
    state.nodes++;
    if (depth === size && state.record()) return true;
    let digits = depth === size ? 0 : sets.candidates(blanks[depth]);

    while (!digits) {
      if (depth === 0) return false;
      digits = untried[--depth];
      sets.toggle(blanks[depth], digits & -digits);
      digits &= digits - 1;
    }
    const bit = digits & -digits;
    sets.toggle(blanks[depth], bit);
    grid[blanks[depth]] = digitOf(bit);
    untried[depth++] = digits;
  }
  sets.depth = depth;
  return true;
}

/** @type {(puzzles: Uint8Array, limit: number) => import("../engines.js").Search} */
export function start(puzzles, limit) {
  const sets = new Sets();
  return new Backtracking(puzzles, limit, (state) => {
    if (!state.paused) sets.load(state.grid);
    return search(state, sets);
  });
}
