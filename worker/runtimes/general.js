/**
 * One search of the general kernel, in an instance of general.wasm. The module has no allocator, so each search
 * that is under way has an instance to itself.
 *
 * @import { Goal, Origin, Twin } from "../pool/protocol.js"
 *
 * @typedef {object} Exports See general/bare.pyx.
 * @property {WebAssembly.Memory} memory
 * @property {(program: number, length: number) => number} search_bytes
 * @property {(at: number, program: number, length: number, limit: number, candidates: number) => void} search_start
 * @property {(at: number, budget: number) => number} search_run
 * @property {(at: number, twin: number) => number} search_fork
 * @property {(at: number) => void} search_adopt
 * @property {(at: number, limit: number) => void} search_raise_limit
 * @property {(at: number) => number} search_used_bytes
 * @property {(at: number) => number} search_progress
 * @property {(at: number) => number} search_count
 * @property {(at: number) => number} search_nodes
 * @property {(at: number) => number} search_latest
 * @property {(at: number) => number} search_seen
 */

/** The character of each value. */
const SYMBOLS = "0123456789ABCDEFGHIJKLMNOP";

const PAGE_BYTES = 65536;
const SPARE_KERNELS = 2;

/** @param {Int32Array} program */
export const cellsIn = (program) => program[0];

/** Bit 0 of a mask is the lowest value. @type {(solution: string, program: Int32Array) => number[]} */
export const masksOf = (solution, program) =>
  [...solution].map((symbol) => 1 << (SYMBOLS.indexOf(symbol) - program[1]));

/** @param {number} size */
const aligned = (size) => Math.ceil(size / 64) * 64;

export class Kernel {
  #wasm;
  /** Where the module's own memory ends. */
  #base;
  #at = 0;
  #size = 0;
  #cells = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#wasm = /** @type {Exports} */ (/** @type {unknown} */ (new WebAssembly.Instance(module).exports));
    this.#base = this.#wasm.memory.buffer.byteLength;
  }

  /** @type {(program: Int32Array, seen: Uint32Array, goal: Goal) => void} */
  begin(program, seen, { candidates }) {
    const [base, wasm] = [this.#base, this.#wasm];
    this.#at = base + aligned(program.byteLength);
    new Int32Array(this.#upTo(this.#at), base).set(program);
    this.#size = wasm.search_bytes(base, program.length);
    this.#cells = cellsIn(program);
    this.#upTo(this.#at + this.#size);
    wasm.search_start(this.#at, base, program.length, 1, Number(candidates));
    addSeen(this.seen, seen);
  }

  /** @param {Twin} twin */
  adopt({ bytes, size, cells }) {
    [this.#at, this.#size, this.#cells] = [this.#base, size, cells];
    new Uint8Array(this.#upTo(this.#at + size), this.#at).set(bytes);
    this.#wasm.search_adopt(this.#at);
  }

  /**
   * Gives away part of what is left, unless there is nothing to give just now.
   * @returns {Twin | undefined}
   */
  fork() {
    const twin = this.#at + aligned(this.#size);
    const memory = this.#upTo(twin + this.#size);
    if (!this.#wasm.search_fork(this.#at, twin)) return;
    const bytes = new Uint8Array(memory, twin, this.#wasm.search_used_bytes(twin)).slice();
    return { bytes, size: this.#size, cells: this.#cells };
  }

  /**
   * True once nothing is left, or at the limit.
   * @type {(budget: number, limit: number) => boolean}
   */
  run(budget, limit) {
    this.#wasm.search_raise_limit(this.#at, Math.min(limit, Number.MAX_SAFE_INTEGER));
    return Boolean(this.#wasm.search_run(this.#at, budget));
  }

  get count() {
    return this.#wasm.search_count(this.#at);
  }

  get nodes() {
    return this.#wasm.search_nodes(this.#at);
  }

  get share() {
    return this.#wasm.search_progress(this.#at);
  }

  get latest() {
    let text = "";
    for (const digit of new Uint8Array(this.#upTo(0), this.#wasm.search_latest(this.#at), this.#cells))
      text += SYMBOLS[digit];
    return text;
  }

  /** A view of the search's own masks. */
  get seen() {
    return new Uint32Array(this.#upTo(0), this.#wasm.search_seen(this.#at), this.#cells);
  }

  /** @param {number} end */
  #upTo(end) {
    const { memory } = this.#wasm;
    if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));
    return memory.buffer;
  }
}

/** @param {WebAssembly.Module} module general.wasm */
export function generalRuntime(module) {
  /** @type {Kernel[]} */
  const spares = [];
  return {
    /** @type {<T>(origin: Origin, goal: Goal, work: (kernel: Kernel) => Promise<T>) => Promise<T>} */
    async use(origin, goal, work) {
      const kernel = spares.pop() ?? new Kernel(module);
      if ("program" in origin) kernel.begin(origin.program, origin.seen, goal);
      else kernel.adopt(origin);
      return work(kernel).finally(() => spares.length < SPARE_KERNELS && spares.push(kernel));
    },
  };
}

/** @type {(masks: Uint32Array, more: ArrayLike<number>) => boolean} Whether that added anything. */
export function addSeen(masks, more) {
  let added = 0;
  for (let cell = 0; cell < masks.length; cell++) {
    added |= more[cell] & ~masks[cell];
    masks[cell] |= more[cell];
  }
  return added !== 0;
}
