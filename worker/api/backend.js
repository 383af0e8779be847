/**
 * All that a page needs in order to solve, and to call Python. Nothing loads until it is asked for.
 *
 * @import { Controls } from "../pool/drive.js"
 * @import { Engine, Footprint, Placement, Runtime } from "../engines.js"
 * @import { Member } from "../pool/pool.js"
 * @import { Loadable, Outcome, Returned } from "../pool/protocol.js"
 * @import { WorkerLike } from "../pool/remote.js"
 */

import { CELLS, ENGINES, engineId, RUNTIMES } from "../engines.js";
import { batchPlan } from "../plans/batch.js";
import { splitPlan } from "../plans/split.js";
import { drive } from "../pool/drive.js";
import { Pool } from "../pool/pool.js";
import { job, share } from "../pool/share.js";
import { spawn as spawnWorker } from "../runtimes/download.js";
import { footprint, loadRuntime } from "../runtimes/index.js";

export { ALGORITHM_LABELS, CELLS, ENGINES, engineId, PLACEMENT_LABELS, RUNTIMES } from "../engines.js";

/**
 * @typedef {object} SolveOptions
 * @property {number} [limit] Count solutions up to this many; 2 by default.
 * @property {number} [maxNodes] Give up after about this many nodes; the result then has `cutOff`.
 * @property {number} [poolSize] Workers for the "pool" placement; `backend.poolSize` by default.
 * @property {Uint8Array<ArrayBuffer>} [into] Where a batch's solutions go, which may be over its puzzles. Touching
 *   fresh memory takes a third as long as solving easy ones.
 * @property {number} [sliceMs] For the "main" placement: how long it may hold the thread at a time.
 * @property {AbortSignal} [signal] Rejects the call at once, with the signal's reason.
 * @property {Controls["onProgress"]} [onProgress] Gets the puzzles answered and the nodes visited so far.
 *
 * @typedef {Outcome & {totalMs: number}} Solved
 * The answers before `finished` are final. `computeMs` is the time that the busiest thread spent in the engine,
 * and `totalMs` that of the whole call, including any wait for the runtime to start.
 *
 * @typedef {object} Status
 * @property {Runtime} runtime
 * @property {"idle" | "loading" | "ready" | "failed"} state After a failure, the next call tries again.
 * @property {string} [cause] Why it failed, as a sentence for the user.
 * @property {Footprint & {bootMs: number}} [startup] With the time of its first start.
 */

const LARGEST_LIMIT = 2 ** 32 - 1;
const MAIN_SLICE_MS = 40;
const PHONE_POOL_SIZE = 2;
/** @type {Runtime[]} */
const IN_PYODIDE = ["wheel", "python"];

/** A Pyodide worker takes tens of megabytes, which a phone cannot spare for every core. */
function defaultPoolSize() {
  const cores = navigator.hardwareConcurrency || 2;
  return /Mobi|Android/.test(navigator.userAgent) ? Math.min(cores, PHONE_POOL_SIZE) : cores;
}

/** @type {(name: string, value: number, largest: number) => void} */
function checkWhole(name, value, largest) {
  if (Number.isInteger(value) && value >= 1 && value <= largest) return;
  throw new RangeError(`${name} must be a whole number from 1 to ${largest}, not ${value}.`);
}

export class Backend {
  /** @type {Map<Runtime, Status>} */
  #statuses = new Map();
  /** @type {Set<(status: Status) => void>} */
  #listeners = new Set();
  /** @type {Set<(bytes: number) => void>} Each hears how much of Pyodide's wasm has arrived. */
  downloadListeners = new Set();
  #pools;
  #callsUnderWay = 0;

  /** @param {{spawn?: () => WorkerLike, poolSize?: number, patienceMs?: number}} options */
  constructor({ spawn = spawnWorker, poolSize = defaultPoolSize(), patienceMs = 60_000 }) {
    this.poolSize = poolSize;
    /** @type {(error: Error, runtimes: Loadable[]) => void} */
    const onFailure = (error, runtimes) => {
      for (const runtime of runtimes)
        if (runtime !== "general") this.#announce(runtime, { state: "failed", cause: error.message });
    };
    // Pyodide has workers of its own, so that neither its start nor its failure holds up the other engines.
    const onDownload = (/** @type {number} */ bytes) => {
      for (const listener of this.downloadListeners) listener(bytes);
    };
    const options = { patienceMs, onFailure, onDownload };
    this.#pools = { plain: new Pool(spawn, options), pyodide: new Pool(spawn, options) };
  }

  /**
   * Solves packed puzzles, which stay the caller's. The pool splits a lone puzzle and spreads a batch.
   * @param {Engine} engine
   * @param {Uint8Array} puzzles
   * @param {SolveOptions} [options]
   * @returns {Promise<Solved>}
   */
  async solve(engine, puzzles, options = {}) {
    const began = performance.now();
    const { limit = 2, maxNodes = Infinity, poolSize, sliceMs, into, signal, onProgress } = options;
    const { algorithm, runtime, placement } = engine;
    if (
      !ENGINES.some((e) => e.algorithm === algorithm && e.runtime === runtime && e.placement === placement)
    ) {
      throw new RangeError(`There is no engine ${engineId(engine)}.`);
    }
    if (puzzles.length % CELLS) throw new RangeError(`Packed puzzles take ${CELLS} bytes each.`);
    checkWhole("The limit", limit, LARGEST_LIMIT);
    signal?.throwIfAborted();

    const members = this.#members(engine, poolSize, sliceMs);
    const splits = members.length > 1 && puzzles.length === CELLS;
    const plan = splits
      ? splitPlan(puzzles, members.length, limit)
      : batchPlan(puzzles, members.length, into);
    const task = { algorithm, runtime, limit, maxNodes: Math.ceil(maxNodes) };
    const outcome = await this.track(share(plan, members, task, { signal, onProgress }));
    return { ...outcome, totalMs: performance.now() - began };
  }

  /**
   * Starts a runtime ahead of need, in every thread of the placement. `solve` goes ahead with the workers that
   * are ready, so wait for this before timing a pool.
   * @param {{runtime: Runtime, placement: Placement}} engine
   * @param {{poolSize?: number}} [options]
   */
  async prepare(engine, { poolSize } = {}) {
    await Promise.all(this.#members(engine, poolSize));
  }

  /**
   * Calls `ninefold._bridge.<module>.<function>` in a worker; calls that overlap spread over the pool. A
   * PuzzleError arrives as an Error of that name. Aborting drops the answer, but the function runs to its end.
   * @param {string} name "module.function"
   * @param {Record<string, unknown>} [args] its keyword arguments, as JSON
   * @param {{bytes?: Uint8Array, signal?: AbortSignal, pinned?: boolean}} [options] `bytes` is copied, and is its
   *   first argument. `pinned` calls all go to one worker, so they can share state.
   * @returns {Promise<Returned>}
   */
  async python(name, args = {}, { bytes, signal, pinned } = {}) {
    const copy = bytes ? new Uint8Array(bytes) : null;
    await job(signal, ({ finish, fail }) =>
      this.prepare({ runtime: "wheel", placement: "worker" }).then(finish, fail),
    );
    const { pyodide } = this.#pools;
    const worker = pinned ? pyodide.worker(0) : pyodide.leastBusy("wheel", this.poolSize);
    return this.track(worker.request({ type: "python", name, args, bytes: copy }, { signal }));
  }

  /**
   * Counts as `busy` until the call settles.
   * @template T
   * @param {Promise<T>} call
   */
  async track(call) {
    this.#callsUnderWay++;
    try {
      return await call;
    } finally {
      this.#callsUnderWay--;
    }
  }

  /** The workers without Pyodide, which variants.js shares. */
  get pool() {
    return this.#pools.plain;
  }

  /** Whether any call is under way. Timings wait for this to clear. */
  get busy() {
    return this.#callsUnderWay > 0;
  }

  /**
   * @param {Runtime} runtime
   * @returns {Status}
   */
  status(runtime) {
    return this.#statuses.get(runtime) ?? { runtime, state: "idle" };
  }

  /**
   * @param {(status: Status) => void} listener called on every change
   * @returns {() => void} a way to stop listening
   */
  onStatus(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Ends every worker. */
  close() {
    for (const pool of Object.values(this.#pools)) pool.close(new Error("The backend was closed."));
  }

  /**
   * @param {{runtime: Runtime, placement: Placement}} engine
   * @returns {Promise<Member>[]}
   */
  #members({ runtime, placement }, poolSize = this.poolSize, sliceMs = MAIN_SLICE_MS) {
    if (placement === "main") {
      const loading = loadRuntime(runtime);
      this.#watch(runtime, loading, (solvers) => footprint(runtime, solvers));
      return [
        loading.then((solvers) => ({
          solve: (task, bytes, controls) => drive(solvers, task, bytes, { ...controls, sliceMs }),
        })),
      ];
    }
    if (placement === "pool") checkWhole("The pool size", poolSize, 256);
    const pool = this.#pools[RUNTIMES[runtime].needsPyodide ? "pyodide" : "plain"];
    const members = pool.members(runtime, placement === "pool" ? poolSize : 1);
    this.#watch(runtime, members[0], (worker) => worker.ready.get(runtime) ?? { bytes: 0 });
    return members;
  }

  /**
   * Keeps the runtime's status in step with an attempt to load it.
   * @template Loaded
   * @param {Runtime} runtime
   * @param {Promise<Loaded>} loading
   * @param {(loaded: Loaded) => Footprint} footprintOf
   */
  async #watch(runtime, loading, footprintOf) {
    const { state, startup } = this.status(runtime);
    const began = performance.now();
    const starts = state === "idle" || state === "failed";
    if (starts) this.#announce(runtime, { state: "loading" });
    try {
      const loaded = await loading;
      if (!starts) return;
      const bootMs = performance.now() - began;
      this.#announce(runtime, { state: "ready", startup: startup ?? { ...footprintOf(loaded), bootMs } });
    } catch (error) {
      this.#announce(runtime, { state: "failed", cause: /** @type {Error} */ (error).message });
    }
  }

  /**
   * @param {Runtime} runtime
   * @param {Omit<Status, "runtime">} change
   */
  #announce(runtime, change) {
    const before = this.status(runtime);
    if (before.state === change.state && before.cause === change.cause) return;
    // The two runtimes in Pyodide start and fail as one.
    for (const name of RUNTIMES[runtime].needsPyodide ? IN_PYODIDE : [runtime]) {
      const status = { runtime: name, startup: before.startup, ...change };
      this.#statuses.set(name, status);
      for (const listener of this.#listeners) listener(status);
    }
  }
}

/** @param {ConstructorParameters<typeof Backend>[0]} [options] */
export const createBackend = (options = {}) => new Backend(options);

/** @type {Backend | undefined} */
let shared;

/** The one that the page and the functions of index.js use. */
export function sharedBackend() {
  shared ??= createBackend();
  return shared;
}
