import { CELLS } from "../engines.js";
import { Backtracking } from "./backtracking.js";

/**
 * Whether `digit` is missing from the cell's row, column and box.
 * @param {Uint8Array} grid
 * @param {number} cell
 * @param {number} digit
 */
function fits(grid, cell, digit) {
  const column = cell % 9;
  const rowStart = cell - column;
  const corner = cell - (cell % 27) + column - (column % 3);
  for (let place = 0; place < 9; place++) {
    if (grid[rowStart + place] === digit) return false;
    if (grid[column + 9 * place] === digit) return false;
    if (grid[corner + place + 6 * ((place / 3) | 0)] === digit) return false;
  }
  return true;
}

/**
 * Goes straight on from the last cell filled, and checks only what a digit can clash with.
 * @param {Backtracking} state
 * @param {number} from
 * @returns {boolean} whether to stop
 */
function search(state, from) {
  const { grid } = state;
  let cell = from;
  while (cell < CELLS && grid[cell]) cell++;

  const first = state.enter(cell);
  if (!first) return true;
  if (cell === CELLS) return state.record();

  for (let digit = first; digit <= 9; digit++) {
    if (!fits(grid, cell, digit)) continue;
    grid[cell] = digit;
    if (search(state, cell + 1)) return state.unwind(cell);
  }
  grid[cell] = 0;
  return false;
}

/** @param {Backtracking} state */
const searchAll = (state) => search(state, 0);

/** @type {(puzzles: Uint8Array, limit: number) => import("../engines.js").Search} */
export const start = (puzzles, limit) => new Backtracking(puzzles, limit, searchAll);
