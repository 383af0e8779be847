/** @import { Analysis } from "./genre.js" */

const FIRST_LIMIT = 1000;
const LARGEST_LIMIT = 2 ** 32 - 1;

/**
 * The solutions of a classic puzzle.
 * @implements {Analysis}
 */
export class Count {
  count = 0;
  exact = false;
  /** @type {string[]} */
  solutions = [];
  /** @type {Error | undefined} */
  error;
  complete = false;
  wantsCandidates = false;
  nodes = 0;
  share = 0;

  #stop = new AbortController();
  #search;
  #onChange;

  /**
   * @param {{givens: string, invalid: boolean}} puzzle
   * @param {(limit: number, signal: AbortSignal, isLong: boolean) => Promise<{count: number, solution: string | null}>} search
   * @param {() => void} onChange
   */
  constructor({ givens, invalid }, search, onChange) {
    this.givens = givens;
    this.invalid = invalid;
    this.#search = search;
    this.#onChange = onChange;
    this.decided = this.countUpTo(FIRST_LIMIT, this.signal);
    this.decided.catch((error) => {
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

  stop() {
    this.#stop.abort();
  }

  /**
   * An engine reports its count only when it stops, so the limit goes up tenfold at a time: that gives a lower
   * bound to show meanwhile, for a ninth more work.
   * @type {(most: number, signal: AbortSignal) => Promise<void>}
   */
  async countUpTo(most, signal) {
    while (!this.exact && this.count < Math.min(most, LARGEST_LIMIT)) {
      const limit = Math.min(10 * this.count || FIRST_LIMIT, LARGEST_LIMIT);
      const { count, solution } = await this.#search(limit, signal, limit > FIRST_LIMIT);
      signal.throwIfAborted();
      [this.count, this.exact, this.solutions] = [count, count < limit, solution ? [solution] : []];
      this.#onChange();
    }
  }
}
