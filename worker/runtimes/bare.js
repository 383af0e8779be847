// The Cython kernels linked without CPython. The module has no allocator, so jobs are placed from here.

const PAGE_BYTES = 65536;
const NAME_BYTES = 64;
const MOST_PER_RUN = 2 ** 31 - 1;

/**
 * @typedef {object} Exports See bare.pyx.
 * @property {WebAssembly.Memory} memory
 * @property {(algorithm: number, size: number) => number} job_bytes
 * @property {(job: number, algorithm: number, size: number, limit: number) => number} job_open
 * @property {(job: number) => number} job_start
 * @property {(job: number, budget: number) => number} job_run
 * @property {(job: number) => number} job_nodes
 */

/** @param {Promise<Response>} response */
export async function loadBare(response) {
  return bareRuntime((await WebAssembly.instantiateStreaming(response)).instance);
}

/** @param {WebAssembly.Instance} instance */
function bareRuntime(instance) {
  const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  // Past the module's own memory come an algorithm's name and then the jobs.
  const name = wasm.memory.grow(1) * PAGE_BYTES;
  let heap = new Uint8Array(wasm.memory.buffer);
  /** @type {{from: number, to: number}[]} in order of address */
  const used = [{ from: 0, to: name + NAME_BYTES }];

  /** @param {number} bytes */
  function reserve(bytes) {
    const before = used.findIndex(({ to }, place) => to + bytes <= (used[place + 1]?.from ?? Infinity));
    const block = { from: used[before].to, to: used[before].to + bytes };
    if (block.to > heap.length) {
      wasm.memory.grow(Math.ceil((block.to - heap.length) / PAGE_BYTES));
      heap = new Uint8Array(wasm.memory.buffer);
    }
    used.splice(before + 1, 0, block);
    return block;
  }

  /**
   * @param {string} algorithm
   * @param {Uint8Array} puzzles
   * @param {number} limit
   */
  function start(algorithm, puzzles, limit) {
    const size = puzzles.length / 81;
    if (!Number.isInteger(size)) throw new Error("packed puzzles take 81 bytes each");
    if (!(limit >= 1 && limit < 2 ** 32)) throw new RangeError(`${limit} is out of range for a limit`);
    // Past the string's end charCodeAt gives NaN, which is stored as the closing zero.
    for (let i = 0; i <= algorithm.length && i < NAME_BYTES; i++) heap[name + i] = algorithm.charCodeAt(i);
    const bytes = wasm.job_bytes(name, size);
    if (!bytes) throw new Error(`there is no algorithm named ${algorithm}`);
    const block = reserve(bytes);
    const input = wasm.job_open(block.from, name, size, limit);
    const output = input + puzzles.length;
    heap.set(puzzles, input);

    const job = {
      nodes: 0,
      finished: 0,
      /** @param {number} budget */
      run(budget) {
        job.finished = wasm.job_run(block.from, Math.min(budget, MOST_PER_RUN));
        job.nodes = wasm.job_nodes(block.from);
        return job.finished === size;
      },
      result(solutions = new Uint8Array(puzzles.length)) {
        const final = 81 * job.finished;
        heap.copyWithin(output + final, input + final, output);
        solutions.set(heap.subarray(output, output + puzzles.length));
        // Not a slice: that would allocate outside the JavaScript heap, which takes longer than an easy puzzle.
        const counts = new Uint32Array(size);
        counts.set(new Uint32Array(heap.buffer, input - 4 * size, size));
        return { solutions, counts };
      },
      free() {
        if (used.includes(block)) used.splice(used.indexOf(block), 1);
      },
    };
    const stray = wasm.job_start(block.from);
    if (stray < puzzles.length) {
      job.free();
      throw new Error(`puzzle ${Math.floor(stray / 81) + 1} holds a character that is not a digit or a dot`);
    }
    return job;
  }

  return { start, heapBytes: heap.length };
}
