// One worker in which every contestant takes its turn. Each kind gives {solutions, counts, computeMs}.
import { DancingLinks } from "dancing-links";

/** Outside solvers, by their number. */
const instances = new Map();

/** @type {(puzzles: Uint8Array, solve: (puzzle: Uint8Array, solution: Uint8Array) => number) => object} */
function oneByOne(puzzles, solve) {
  const solutions = new Uint8Array(puzzles.length);
  const counts = new Uint32Array(puzzles.length / 81);
  const began = performance.now();
  for (let index = 0, at = 0; index < counts.length; index++, at += 81) {
    counts[index] = solve(puzzles.subarray(at, at + 81), solutions.subarray(at, at + 81));
  }
  return { solutions, counts, computeMs: performance.now() - began };
}

/** @type {(cell: number, digit: number) => number[]} */
function constraints(cell, digit) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const box = row - (row % 3) + Math.floor(column / 3);
  return [cell, ...[row, 9 + column, 18 + box].map((unit) => 81 + 9 * unit + digit)];
}
const OPTIONS = Array.from({ length: 729 }, (_, option) => constraints(Math.floor(option / 9), option % 9));

/** @type {(puzzle: Uint8Array, solution: Uint8Array) => number} */
function danceLinks(puzzle, solution) {
  const solver = new DancingLinks().createSolver({ columns: 324 });
  OPTIONS.forEach((columns, option) => {
    const given = puzzle[Math.floor(option / 9)] - 49;
    if (given < 0 || given === option % 9) solver.addSparseConstraint(option, columns);
  });
  const found = solver.find(2);
  for (const { data } of found[0] ?? []) solution[Math.floor(data / 9)] = 49 + (data % 9);
  return found.length;
}

/** @type {(assets: string, runtime: string) => Promise<any>} */
const load = async (assets, runtime) =>
  (await import(`${assets}worker/runtimes/index.js`)).loadRuntime(runtime);

const KINDS = {
  /** As in the product's own worker, with the copies into and out of wasm memory. */
  async product({ assets, settings: { algorithm, runtime }, puzzles }) {
    const { drive } = await import(`${assets}worker/pool/drive.js`);
    const task = { algorithm, limit: 2, maxNodes: Infinity };
    return drive(await load(assets, runtime), task, puzzles, { sliceMs: Infinity });
  },

  async each({ assets, settings: { algorithm, runtime }, puzzles }) {
    const solvers = await load(assets, runtime);
    return oneByOne(puzzles, (puzzle, solution) => {
      const search = solvers.start(algorithm, puzzle, 2);
      search.run(2 ** 30);
      const { counts } = search.result(solution);
      search.free();
      return counts[0];
    });
  },

  dancingLinks: ({ puzzles }) => oneByOne(puzzles, danceLinks),

  /** Only the call is timed, not the copies. */
  async outsider({ settings: { module }, puzzles, wasm }) {
    if (!instances.has(module)) {
      const { exports } = (await WebAssembly.instantiate(wasm)).instance;
      exports._initialize?.();
      instances.set(module, { exports, room: 0 });
    }
    const outsider = instances.get(module);
    const { memory, solve_packed } = outsider.exports;
    const size = puzzles.length / 81;
    if (outsider.room < size) {
      outsider.counts = memory.grow(Math.ceil(((4 + 81 + 81) * size) / 65536) + 1) * 65536;
      outsider.room = size;
    }
    const input = outsider.counts + 4 * size;
    const output = input + puzzles.length;
    new Uint8Array(memory.buffer).set(puzzles, input);
    const began = performance.now();
    solve_packed(input, output, outsider.counts, size, 2);
    const computeMs = performance.now() - began;
    const solutions = new Uint8Array(memory.buffer.slice(output, output + puzzles.length));
    return { solutions, counts: new Uint32Array(memory.buffer.slice(outsider.counts, input)), computeMs };
  },
};

globalThis.onmessage = async ({ data }) => {
  try {
    postMessage(await KINDS[data.kind](data));
  } catch (error) {
    postMessage(new Error(String(error)));
  }
};
