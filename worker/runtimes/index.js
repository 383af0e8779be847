/**
 * Loads each runtime into this thread, once, and checks that it works.
 *
 * @import { Runtime, Solvers } from "../engines.js"
 */
import { RUNTIMES } from "../engines.js";
import { bytesFetched, download } from "./download.js";

const SOLUTION = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

/** @type {Promise<import("./pyodide.js").Python> | undefined} */
let python;

/** @param {(bytes: number) => void} [onProgress] gets the bytes so far, as long as downloads make headway */
export function loadPython(onProgress = () => {}) {
  python ??= import("./pyodide.js").then((module) => module.bootPython(onProgress));
  return python;
}

/** @type {Promise<ReturnType<typeof import("./general.js").generalRuntime>> | undefined} */
let general;

export function loadGeneral() {
  const compile = () => WebAssembly.compileStreaming(download("wasm/general.wasm"));
  general ??= Promise.all([import("./general.js"), compile()]).then(
    ([{ generalRuntime }, module]) => generalRuntime(module),
    (error) => {
      general = undefined;
      throw error;
    },
  );
  return general;
}

const PYODIDE_FILES = /\/pyodide\/[^/]+$|\.whl$/;

/** @type {Record<Runtime, {files: RegExp, load(onProgress?: (bytes: number) => void): Promise<Solvers>}>} */
const LOADERS = {
  js: {
    files: /\/worker\/ladder\//,
    async load() {
      const { algorithms } = RUNTIMES.js;
      const modules = await Promise.all(algorithms.map((name) => import(`../ladder/${name}.js`)));
      return { start: (name, puzzles, limit) => modules[algorithms.indexOf(name)].start(puzzles, limit) };
    },
  },
  bare: {
    files: /\/bare\.(js|wasm)$/,
    load: async () => (await import("./bare.js")).loadBare(download("wasm/bare.wasm")),
  },
  wheel: { files: PYODIDE_FILES, load: async (onProgress) => (await loadPython(onProgress)).compiled },
  python: { files: PYODIDE_FILES, load: async (onProgress) => (await loadPython(onProgress)).interpreted },
};

/**
 * @param {Runtime} runtime
 * @param {Solvers} solvers
 */
function selfTest(runtime, solvers) {
  const puzzle = new TextEncoder().encode(SOLUTION.slice(9).padStart(SOLUTION.length, "."));
  const search = solvers.start(RUNTIMES[runtime].algorithms.toReversed()[0], puzzle, 2);
  try {
    const done = search.run(10_000);
    const { solutions, counts } = search.result();
    if (!done || counts[0] !== 1 || new TextDecoder().decode(solutions) !== SOLUTION) {
      throw new Error(`${RUNTIMES[runtime].label} gave a wrong answer in its self-test.`);
    }
  } finally {
    search.free();
  }
}

/** @type {Map<Runtime, Promise<Solvers>>} */
const loaded = new Map();

/**
 * @param {Runtime} runtime
 * @param {(bytes: number) => void} [onProgress]
 */
export function loadRuntime(runtime, onProgress) {
  let loading = loaded.get(runtime);
  if (!loading) {
    loading = LOADERS[runtime].load(onProgress).then((solvers) => {
      selfTest(runtime, solvers);
      return solvers;
    });
    loaded.set(runtime, loading);
    loading.catch(() => loaded.delete(runtime));
  }
  return loading;
}

/** @type {(runtime: Runtime, solvers: Solvers) => import("../engines.js").Footprint} */
export const footprint = (runtime, { heapBytes }) => ({
  bytes: bytesFetched(LOADERS[runtime].files),
  heapBytes,
});
