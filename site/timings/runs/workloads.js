// The puzzles that a run can be given.

import { download } from "../../../worker/runtimes/download.js";
import { CELLS, puzzleCount } from "../measure/workload.js";

/** @typedef {import("../measure/workload.js").Workload & {name: string}} NamedWorkload */

const REFERENCE = /** @type {const} */ ({ algorithm: "auto", runtime: "bare", placement: "worker" });

/** Every puzzle in these has one solution. */
export const BUNDLED_SETS = { easy: "Easy", minimal: "Minimal", hard: "Hard" };

/** @param {string} name of a file in puzzles/ */
async function readLines(name) {
  return (await (await download(`puzzles/${name}.txt`)).text()).split("\n").filter(Boolean);
}

/** @param {string[]} lines */
export const pack = (lines) => new TextEncoder().encode(lines.map((line) => line.slice(0, CELLS)).join(""));

/**
 * @param {keyof typeof BUNDLED_SETS} set
 * @param {number} size the most puzzles to take
 * @param {number} limit
 * @returns {Promise<NamedWorkload>}
 */
export async function bundledWorkload(set, size, limit) {
  return { name: `the ${set} set`, puzzles: pack((await readLines(set)).slice(0, size)), limit };
}

/**
 * Puzzles from the user may have any number of solutions, so the library's own solver counts them first.
 * @param {import("../../../worker/backend.js").Backend} backend
 * @param {NamedWorkload} workload
 * @param {AbortSignal} signal
 * @returns {Promise<NamedWorkload>}
 */
export async function withCounts(backend, workload, signal) {
  if (puzzleCount(workload.puzzles) === 0)
    throw new Error(`There is no puzzle to time: ${workload.name} is empty.`);
  const { counts } = await backend.solve(REFERENCE, workload.puzzles, { limit: workload.limit, signal });
  return { ...workload, counts };
}

/**
 * FNV-1a. `crypto.subtle` is missing from pages served over plain HTTP.
 * @param {Uint8Array} puzzles
 */
export function fingerprint(puzzles) {
  const hash = puzzles.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return `fnv-${(hash >>> 0).toString(16)}`;
}
