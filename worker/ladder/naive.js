import { CELLS } from "../engines.js";
import { Backtracking, isValid } from "./backtracking.js";

/**
 * Looks for a blank from the top, and checks the whole board after every digit.
 * @param {Backtracking} state
 * @returns {boolean} whether to stop
 */
function search(state) {
  const { grid } = state;
  let cell = 0;
  while (cell < CELLS && grid[cell]) cell++;

  const first = state.enter(cell);
  if (!first) return true;
  if (cell === CELLS) return state.record();

  for (let digit = first; digit <= 9; digit++) {
    grid[cell] = digit;
    if (isValid(grid) && search(state)) return state.unwind(cell);
  }
  grid[cell] = 0;
  return false;
}

/** @type {(puzzles: Uint8Array, limit: number) => import("../engines.js").Search} */
export const start = (puzzles, limit) => new Backtracking(puzzles, limit, search);
