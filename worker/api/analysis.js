/**
 * A puzzle's solutions and true candidates, which are filled in as they are proved. It starts from whatever
 * still holds of the analysis before the last edit.
 *
 * @import { Findings } from "../plans/fork.js"
 * @import { Puzzle, Variants } from "./variants.js"
 * @typedef {{puzzle: Puzzle, solutions: string[], candidates: number[], hasAll: boolean}} Legacy
 */

import { addSeen, cellsIn, masksOf } from "../runtimes/general.js";
import { asText, programIn } from "./variants.js";

const COUNT_LIMIT = 1000;
const MOST_KEPT = 100;

export class Analysis {
  /** Whether two givens clash. */
  invalid = false;
  /** There are at least this many solutions. */
  count = 0;
  exact = false;
  /** @type {string[]} Some of them, or all if there are few. */
  solutions = [];
  /** Whether `seen` holds every true candidate. */
  complete = false;
  /** Of the search that is under way. */
  share = 0;
  nodes = 0;
  /** @type {Error | undefined} */
  error;
  /** @type {Int32Array | undefined} */
  program;
  /** @type {Promise<unknown>} Settles once there are known to be no solutions, one, or several. */
  decided;
  /** @type {Promise<unknown>} Settles once the candidates are complete, if they are wanted. */
  settled;

  #stop = new AbortController();
  #decide = () => {};
  /** @type {Legacy | undefined} What it was given, until that has been checked against this puzzle. */
  #inherited;
  #variants;
  #onChange;

  /**
   * @param {Variants} variants
   * @param {Puzzle} puzzle
   * @param {{earlier?: Analysis, wantsCandidates?: boolean, onChange?: () => void}} options
   */
  constructor(variants, puzzle, { earlier, wantsCandidates = false, onChange = () => {} }) {
    this.#variants = variants;
    this.#onChange = onChange;
    this.#inherited = earlier?.legacy;
    this.puzzle = puzzle;
    this.text = asText(puzzle);
    this.wantsCandidates = wantsCandidates;
    /** For each cell, a mask of the digits that some solution has there. Once lowered, layers follow the grid. */
    this.seen = new Uint32Array(puzzle.givens.length);
    this.settled = this.#settle();
    this.decided = Promise.race([
      this.settled,
      new Promise((resolve) => (this.#decide = () => resolve(null))),
    ]);
    this.decided.catch(() => {});
    this.settled
      .then(() => this.countUpTo(COUNT_LIMIT, this.signal))
      .catch((error) => {
        if (this.signal.aborted) return;
        this.error = error;
        onChange();
      });
  }

  get signal() {
    return this.#stop.signal;
  }

  get isDecided() {
    return this.exact || this.count > 1;
  }

  /** @returns {Legacy} */
  get legacy() {
    const { puzzle, solutions } = this;
    const hasAll = this.exact && solutions.length === this.count;
    return this.#inherited ?? { puzzle, solutions, candidates: this.complete ? [...this.seen] : [], hasAll };
  }

  stop() {
    this.#stop.abort();
  }

  /** @type {(limit: number, signal: AbortSignal) => Promise<void>} */
  async countUpTo(limit, signal) {
    if (this.exact || this.count >= limit) return;
    const { count } = await this.#search({ limit, signal });
    this.exact = count < limit;
    this.complete ||= this.exact;
    this.#onChange();
  }

  async #settle() {
    const { puzzle = this.puzzle, solutions = [], candidates = [], hasAll = false } = this.#inherited ?? {};
    const known = { earlier: asText(puzzle), solutions, candidates };
    const lowered = await this.#variants.ask("lower_after", this.puzzle, known, this.signal);
    [this.program, this.invalid, this.#inherited] = [programIn(lowered), lowered.value.invalid, undefined];
    this.seen = new Uint32Array(cellsIn(this.program));
    for (const solution of lowered.value.solutions) addSeen(this.seen, masksOf(solution, this.program));
    this.#take({ solutions: lowered.value.solutions, count: 0 });
    if (this.invalid || (hasAll && lowered.value.tighter)) this.exact = this.complete = true;
    else if (this.wantsCandidates) {
      await this.#search({ candidates: true, seen: this.seen, signal: this.signal });
      // A second solution would have shown a new candidate.
      [this.complete, this.exact] = [true, this.count < 2];
    } else await this.countUpTo(2, this.signal);
    this.#onChange();
  }

  /** @param {import("../plans/fork.js").SearchOptions} options */
  async #search(options) {
    /** @param {Findings} found */
    const onProgress = (found) => {
      [this.share, this.nodes] = [found.share, found.nodes];
      addSeen(this.seen, found.seen);
      // Workers that look for candidates count a solution only if it is news to them.
      this.#take(options.candidates ? { ...found, count: 0 } : found);
    };
    const program = /** @type {Int32Array} */ (this.program);
    const found = await this.#variants.search(program, { ...options, keep: MOST_KEPT, onProgress });
    onProgress(found);
    return found;
  }

  /** @param {Pick<Findings, "solutions" | "count">} found */
  #take({ solutions, count }) {
    this.solutions = [...new Set([...this.solutions, ...solutions])].slice(0, MOST_KEPT);
    this.count = Math.max(this.count, count, this.solutions.length);
    if (this.count > 1) this.#decide();
    this.#onChange();
  }
}
