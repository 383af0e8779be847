/**
 * Variants and other sizes. One Pyodide worker lowers a puzzle to the general kernel's program, and the pool
 * shares its search, in bare wasm.
 *
 * @import { Findings, SearchOptions } from "../plans/fork.js"
 *
 * @typedef {object} Clue As in the puzzle's JSON. Cells count in reading order, and then through the layers.
 * @property {string} type
 * @property {number[]} [cells]
 * @property {number | null} [value]
 * @property {number[]} [values]
 * @property {number[]} [circle]
 * @property {number[]} [other]
 * @property {number} [cell]
 * @property {number[]} [differences]
 * @property {number[]} [ratios]
 * @property {number[]} [sums]
 * @property {number[][]} [except]
 * @property {number[][]} [allowed]
 * @property {number} [counter]
 * @property {number[][]} [groups]
 * @property {number[][]} [arms]
 * @property {number[]} [lacking]
 * @property {Clue[]} [clues]
 * @property {string} [pattern]
 * @property {string} [source] The code that an automaton was made from. It is only text.
 * @property {string} [text]
 * @property {string} [look]
 *
 * @typedef {object} Layer
 * @property {string} name
 * @property {number[]} values
 * @property {number | number[] | null} [shape]
 * @property {string} [look] "digits", "shading" or "regions".
 *
 * @typedef {object} Puzzle Its JSON.
 * @property {number} [side]
 * @property {number[]} [shape]
 * @property {number[]} [digits]
 * @property {number[][]} [grids]
 * @property {boolean} [houses]
 * @property {Layer[]} [layers]
 * @property {string[]} [automata]
 * @property {number[] | null} box
 * @property {number[][] | null} regions
 * @property {string} [alphabet] The characters in which answers give the digits.
 * @property {string} givens One character a cell.
 * @property {Clue[]} constraints
 *
 * @typedef {Pick<import("./backend.js").Backend, "python" | "pool" | "poolSize" | "track">} Host
 */
import { forkSearch } from "../plans/fork.js";

const RULE_KEYS = [
  ...["side", "shape", "digits", "box", "regions", "grids", "houses", "layers"],
  ...["givens", "constraints", "automata", "alphabet"],
];

export class Variants {
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  get poolSize() {
    return this.#host.poolSize;
  }

  /** Starts workers ahead of need. */
  async prepare(poolSize = this.poolSize) {
    await Promise.all(this.#host.pool.members("general", poolSize));
  }

  /**
   * Calls a function of _bridge/variants.py. Always in one worker, which keeps the puzzle parsed.
   * @type {(name: string, puzzle: Puzzle, args?: object, signal?: AbortSignal) => ReturnType<Host["python"]>}
   */
  ask(name, puzzle, args, signal) {
    return this.#host.python(
      `variants.${name}`,
      { puzzle: asText(puzzle), ...args },
      { signal, pinned: true },
    );
  }

  /**
   * Rejects with a PuzzleError if the puzzle makes no sense.
   * @param {Puzzle} puzzle
   * @param {{signal?: AbortSignal}} [options]
   */
  async lower(puzzle, { signal } = {}) {
    return programIn(await this.ask("lower", puzzle, {}, signal));
  }

  /** @type {(program: Int32Array, options?: SearchOptions) => Promise<Findings>} */
  async search(program, options = {}) {
    const { poolSize = this.poolSize } = options;
    return this.#host.track(forkSearch(this.#host.pool, program, { ...options, poolSize }));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Pick<SearchOptions, "signal" | "onProgress" | "poolSize">} [options]
   * @returns {Promise<import("./types.js").Result>}
   */
  async solve(puzzle, options = {}) {
    const lowered = await this.ask("lower", puzzle, {}, options.signal);
    if (lowered.value.invalid) return { status: "invalid", solution: null };
    const { count, solutions } = await this.search(programIn(lowered), options);
    if (!count) return { status: "unsolvable", solution: null };
    /** @type {{size: number, layers: {name: string, first: number, count: number}[]}} */
    const { size, layers } = lowered.value;
    const named = layers.map(({ name, first, count }) => [name, solutions[0].slice(first, first + count)]);
    return {
      status: count > 1 ? "multiple" : "unique",
      solution: solutions[0].slice(0, size),
      ...(named.length > 0 && { layers: Object.fromEntries(named) }),
    };
  }
}

/** @type {(lowered: {bytes: Uint8Array<ArrayBuffer> | null}) => Int32Array} */
export const programIn = ({ bytes }) => new Int32Array(new Uint8Array(bytes ?? []).buffer);

/**
 * All that decides a puzzle's solutions, and nothing else.
 * @param {Puzzle} puzzle
 */
export const asText = (puzzle) =>
  JSON.stringify(Object.fromEntries(RULE_KEYS.map((key) => [key, /** @type {any} */ (puzzle)[key]])));

/** @param {Host} backend */
export const variantsOf = (backend) => new Variants(backend);
