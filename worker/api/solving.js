/**
 * The calls whose searches run in bare wasm, where they can be shared and cancelled.
 *
 * @import { Counting, Judging, Puzzle, Result, Watchable } from "./types.js"
 */
import { clashesIn } from "../clashes.js";
import { CELLS, sharedBackend } from "./backend.js";
import { awake, library } from "./python.js";

/** Lines that are solved between two looks at the clock, the signal and the screen. */
const LINES_AT_ONCE = 65_536;

/** A bare line needs no Python. @type {(puzzle: Puzzle) => string | undefined} */
export function asLine(puzzle) {
  if (puzzle instanceof Object && "sudoku" in puzzle && "puzzle" in puzzle) return asLine(`${puzzle.puzzle}`);
  const digits =
    Array.isArray(puzzle) && puzzle.every((row) => !Array.isArray(row) || row.length === 9) && puzzle.flat();
  const text =
    typeof puzzle === "string" ? puzzle.trim() : digits && digits.length === CELLS ? digits.join("") : "";
  return /^(?:[0-9]{81}|[1-9.]{81})$/.test(text) ? text.replaceAll("0", ".") : undefined;
}

/** @type {(puzzle: Puzzle, options: Judging) => Promise<{found: any, unread: string[]}>} A line, or a variant's JSON. */
async function read(puzzle, { signal, ignore_unread }) {
  const found = asLine(puzzle);
  return found ? { found, unread: [] } : library("line_or_variant", [puzzle], { signal, ignore_unread });
}

/** @type {(puzzle: {alphabet?: string}, solutions: string[]) => Promise<string[]>} In the puzzle's own characters. */
const spelt = async (puzzle, solutions) =>
  puzzle.alphabet ? library("spelt", [puzzle, solutions]) : solutions;

/** @type {(puzzle: any, options: import("../plans/fork.js").SearchOptions) => Promise<import("../plans/fork.js").Findings>} */
const search = (puzzle, options) =>
  awake(variants().then(async (each) => each.search(await each.lower(puzzle, options), options)));

const variants = async () => (await import("./variants.js")).variantsOf(sharedBackend());

/** @type {(lines: string[], pool: boolean | number, options: import("./backend.js").SolveOptions) => Promise<{counts: Uint32Array, text: string}>} */
async function solveLines(lines, pool, options) {
  const engine = /** @type {const} */ ({
    algorithm: "auto",
    runtime: "bare",
    placement: pool ? "pool" : "main",
  });
  const poolSize = typeof pool === "number" ? pool : undefined;
  const packed = new TextEncoder().encode(lines.join(""));
  const { counts, solutions } = await awake(
    sharedBackend().solve(engine, packed, { ...options, poolSize, into: packed }),
  );
  return { counts, text: new TextDecoder().decode(solutions) };
}

/**
 * @param {Iterable<Puzzle>} puzzles
 * @param {Watchable & Judging & {pool?: boolean | number}} [options]
 * @returns {Promise<Result[]>}
 */
export async function solveMany(puzzles, { pool = false, signal, onProgress, ignore_unread } = {}) {
  if (typeof puzzles === "string") throw new TypeError("solveMany takes a list of puzzles, not one text.");
  const all = [...puzzles];
  /** @type {Result[]} */
  const results = [];
  while (results.length < all.length) {
    const done = results.length;
    const { found: first, unread } = await read(all[done], { signal, ignore_unread }).catch((error) => {
      if (error?.name === "PuzzleError" && all.length > 1)
        error.message = `puzzle ${done + 1}: ${error.message}`;
      throw error;
    });
    if (typeof first === "string") {
      const lines = [first];
      while (lines.length < LINES_AT_ONCE) {
        const line = asLine(all[done + lines.length]);
        if (!line) break;
        lines.push(line);
      }
      const report = (/** @type {{finished: number}} */ { finished }) =>
        onProgress?.(done + finished, all.length);
      const { counts, text } = await solveLines(lines, pool, { signal, onProgress: report });
      for (const [at, line] of lines.entries()) {
        const solution = text.slice(CELLS * at, CELLS * (at + 1));
        if (counts[at]) results.push({ status: counts[at] > 1 ? "multiple" : "unique", solution });
        else results.push({ status: clashesIn(line).length ? "invalid" : "unsolvable", solution: null });
      }
    } else {
      const result = await awake(variants().then((each) => each.solve(first, { signal })));
      if (result.solution) [result.solution] = await spelt(first, [result.solution]);
      results.push(result);
    }
    if (unread.length) results[done].unread = unread;
    onProgress?.(results.length, all.length);
  }
  return results;
}

/** @param {number} limit */
function checkLimit(limit) {
  if (!(Number.isInteger(limit) && limit >= 1))
    throw new RangeError(`The limit must be at least 1, not ${limit}.`);
}

/** @type {(puzzle: Puzzle, limit?: number, options?: Counting) => Promise<number>} */
export async function count(
  puzzle,
  limit = 1_000_000,
  { pool = false, signal, ignore_unread, onUnread } = {},
) {
  checkLimit(limit);
  const { found, unread } = await read(puzzle, { signal, ignore_unread });
  if (unread.length) onUnread?.(unread);
  if (typeof found === "string") return (await solveLines([found], pool, { limit, signal })).counts[0];
  return (await search(found, { limit, keep: 0, signal })).count;
}

/** @type {(puzzle: Puzzle, limit?: number, options?: Judging) => Promise<string[]>} */
export async function solutions(puzzle, limit = 1000, { signal, ignore_unread } = {}) {
  checkLimit(limit);
  const { found } = await read(puzzle, { signal, ignore_unread });
  if (typeof found === "string") return library("first_solutions", [found, limit], { signal });
  const listed = await search(found, { limit, keep: limit, signal });
  const grids = listed.solutions.map((solution) => solution.slice(0, found.givens.length));
  return spelt(found, grids);
}

/** @type {(puzzle: Puzzle, options?: Judging) => Promise<number[][]>} */
export async function candidates(puzzle, { signal, ignore_unread } = {}) {
  const sudoku = await library("sudoku_of", [puzzle], { signal, ignore_unread });
  const { seen } = await search(sudoku, { candidates: true, keep: 0, signal });
  return library("digits_of", [sudoku, [...seen]], { signal });
}
