// The puzzles that every contender solves, and the check of its answers.

import { CELLS } from "../../../worker/engines.js";
import { download } from "../../../worker/runtimes/download.js";

const ONE = "1".charCodeAt(0);

/**
 * @typedef {object} Workload
 * @property {Uint8Array} puzzles packed, 81 ASCII bytes each
 * @property {number} limit 1 for the first solution, 2 to prove uniqueness
 * @property {ArrayLike<number>} [counts] each puzzle's true count, capped at the limit; all 1 if left out
 *
 * @typedef {Workload & {name: string}} NamedWorkload
 * @typedef {{solutions: Uint8Array, counts: ArrayLike<number>}} Answers
 */

/** @param {Uint8Array} puzzles */
export const puzzleCount = (puzzles) => puzzles.length / CELLS;

/** @param {string[]} lines */
export const pack = (lines) => new TextEncoder().encode(lines.map((line) => line.slice(0, CELLS)).join(""));

/**
 * The first puzzles of a file in puzzles/. Each has one solution.
 * @type {(set: string, size: number, limit: number) => Promise<NamedWorkload>}
 */
export async function bundledWorkload(set, size, limit) {
  const lines = (await (await download(`puzzles/${set}.txt`)).text()).split("\n").filter(Boolean);
  return { name: `the ${set} set`, puzzles: pack(lines.slice(0, size)), limit };
}

/** @type {(puzzles: Uint8Array, copies: number) => Uint8Array} */
export function repeat(puzzles, copies) {
  const batch = new Uint8Array(puzzles.length * copies);
  for (let at = 0; at < batch.length; at += puzzles.length) batch.set(puzzles, at);
  return batch;
}

/**
 * Judged by the rules alone, so that no solver vouches for another.
 * @param {Uint8Array} grid
 * @param {Uint8Array} puzzle
 */
function solves(grid, puzzle) {
  const seen = new Uint16Array(27);
  for (let cell = 0; cell < CELLS; cell++) {
    const digit = grid[cell] - ONE;
    if (!(digit >= 0 && digit < 9) || (puzzle[cell] >= ONE && puzzle[cell] !== grid[cell])) return false;
    const row = Math.floor(cell / 9);
    const column = cell % 9;
    seen[row] |= 1 << digit;
    seen[9 + column] |= 1 << digit;
    seen[18 + row - (row % 3) + Math.floor(column / 3)] |= 1 << digit;
  }
  return seen.every((digits) => digits === 0x1ff);
}

/** @type {(solutions: Uint8Array, first: number, second: number) => boolean} Of two puzzles, by index. */
function sameGrid(solutions, first, second) {
  for (let cell = 0; cell < CELLS; cell++) {
    if (solutions[first * CELLS + cell] !== solutions[second * CELLS + cell]) return false;
  }
  return true;
}

/**
 * Throws at the first wrong answer.
 * @param {Workload} workload
 * @param {Answers} answers to the workload's puzzles, repeated
 * @param {number} answered how many to check
 */
export function verify(workload, { solutions, counts }, answered) {
  const distinct = puzzleCount(workload.puzzles);
  for (let index = 0; index < answered; index++) {
    const original = index % distinct;
    const expected = workload.counts?.[original] ?? 1;
    if (counts[index] !== expected) {
      throw new Error(
        `Wrong answer: it counted ${counts[index]} for puzzle ${original + 1}, not ${expected}.`,
      );
    }
    if (expected === 0 || (index > original && sameGrid(solutions, index, original))) continue;
    const grid = solutions.subarray(index * CELLS, (index + 1) * CELLS);
    if (!solves(grid, workload.puzzles.subarray(original * CELLS))) {
      throw new Error(`Wrong answer: its grid does not solve puzzle ${original + 1}.`);
    }
  }
}
