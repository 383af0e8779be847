/**
 * Workers that start when they are first wanted, and are replaced after a crash.
 *
 * @import { Controls } from "./drive.js"
 * @import { Loadable, Outcome, Task } from "./protocol.js"
 * @import { WorkerLike } from "./remote.js"
 *
 * @typedef {{solve(task: Task, puzzles: Uint8Array<ArrayBuffer>, controls: Controls): Promise<Outcome>}} Member
 * A thread with the runtime loaded. It keeps the puzzles that it is given.
 */
import { Remote } from "./remote.js";

export class Pool {
  /** @type {Remote[]} */
  #workers = [];
  #spawn;
  #options;

  /**
   * @param {() => WorkerLike} spawn
   * @param {ConstructorParameters<typeof Remote>[1]} options
   */
  constructor(spawn, options) {
    this.#spawn = spawn;
    this.#options = options;
  }

  /** @param {number} index */
  worker(index) {
    this.#workers = this.#workers.filter((worker) => !worker.failure);
    while (this.#workers.length <= index) this.#workers.push(new Remote(this.#spawn(), this.#options));
    return this.#workers[index];
  }

  /**
   * The first `size` workers, each as soon as it has the runtime. The others wait for the first, so that a
   * file is downloaded once and a fault is met once.
   * @param {Loadable} runtime
   * @param {number} size
   */
  members(runtime, size) {
    const first = this.#load(runtime, 0);
    return Array.from({ length: size }, (_, index) =>
      index ? first.then(() => this.#load(runtime, index)) : first,
    );
  }

  /**
   * The least busy worker that has the runtime. If even that one is busy, another starts, for next time.
   * @param {Loadable} runtime
   * @param {number} size
   */
  leastBusy(runtime, size) {
    const ready = this.#workers.filter((worker) => !worker.failure && worker.ready.has(runtime));
    const best = ready.toSorted((one, other) => one.backlog - other.backlog).at(0) ?? this.worker(0);
    if (best.backlog && ready.length && ready.length < size)
      this.#load(runtime, ready.length).catch(() => {});
    return best;
  }

  /**
   * How many of the first `size` workers have nothing to do, or are yet to start.
   * @param {number} size
   */
  idle(size) {
    return size - this.#workers.slice(0, size).filter((worker) => worker.backlog).length;
  }

  /**
   * The least busy of the first `size`, even if it has to start. It loads what a request needs.
   * @param {number} size
   */
  freest(size) {
    let best = this.worker(0);
    for (let index = 1; index < size && best.backlog; index++)
      if (this.worker(index).backlog < best.backlog) best = this.worker(index);
    return best;
  }

  /** @param {Error} reason */
  close(reason) {
    for (const worker of this.#workers.splice(0)) worker.close(reason);
  }

  /**
   * @param {Loadable} runtime
   * @param {number} index
   */
  async #load(runtime, index) {
    const worker = this.worker(index);
    try {
      await worker.load(runtime);
    } catch (error) {
      // A half-started Pyodide cannot try again, and holds on to its memory.
      if (worker.ready.size === 0 && worker.backlog === 0) worker.close(/** @type {Error} */ (error));
      throw error;
    }
    return worker;
  }
}
