/**
 * Boots Pyodide with the wheel, and wraps `ninefold._bridge`.
 *
 * @import { PyodideAPI } from "pyodide"
 * @import { Solvers } from "../engines.js"
 * @import { Returned } from "../pool/protocol.js"
 *
 * @typedef {object} Python
 * @property {Solvers} compiled
 * @property {Solvers} interpreted
 * @property {(name: string, args: unknown, bytes: Uint8Array | null) => Promise<Returned>} call
 */
import { CELLS } from "../engines.js";
import { namedError } from "../pool/protocol.js";
import { download, locate, refusalIn } from "./download.js";

/**
 * Rejects if Pyodide's wasm cannot start. Pyodide itself only logs that, and `loadPyodide` never settles.
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<never>}
 */
function wasmFailure(onProgress) {
  const { instantiateStreaming } = WebAssembly;
  let arrived = 0;
  /** @param {Uint8Array} piece */
  function write({ length }) {
    arrived += length;
    onProgress(arrived);
  }
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const started = Promise.resolve(source).then((response) => {
        const type = response.headers.get("Content-Type");
        if (!response.ok) throw new Error(`it ${refusalIn(response)}`);
        if (type !== "application/wasm") throw new Error(`its MIME type is ${type}, not application/wasm`);
        response
          .clone()
          .body?.pipeTo(new WritableStream({ write }))
          .catch(() => {});
        return instantiateStreaming(response, imports);
      });
      started.catch((error) => reject(new Error(`pyodide.asm.wasm did not load: ${error.message}.`)));
      return started;
    };
  });
}

/**
 * Pyodide avoids a wasm feature that crashes iOS. An iPad calls itself a Mac, and gives itself away only by its
 * touch points, which a worker cannot see. So every Mac takes the safe way.
 */
function guardAgainstIPad() {
  if (navigator.platform === "MacIntel" && !("maxTouchPoints" in navigator))
    Object.defineProperty(navigator, "maxTouchPoints", { value: 2 });
}

/**
 * @param {Promise<{lock: object}>} manifest
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<PyodideAPI>}
 */
async function startPyodide(manifest, onProgress) {
  guardAgainstIPad();
  const [loader, glue, wasm, library] = [
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
  ].map((name) => locate(`pyodide/${name}`));
  // A bundler renames these. Pyodide then finds its glue loaded, and appends its wasm's name to a mere fragment.
  const isRenamed = !wasm.pathname.endsWith("/pyodide.asm.wasm");
  const [{ loadPyodide }] = await Promise.all(
    [loader, ...(isRenamed ? [glue] : [])].map(({ href }) => import(/* @vite-ignore */ href)),
  );
  const named = (/** @type {URL} */ url) =>
    url.protocol === "file:" ? decodeURIComponent(url.pathname) : url.href;
  const indexURL = isRenamed ? `${wasm}#/` : named(new URL(".", wasm));
  const lockFileContents = manifest.then(({ lock }) => lock);
  const options = { indexURL, packageBaseUrl: indexURL, stdLibURL: named(library), lockFileContents };
  const booted = loadPyodide(options).catch(async (/** @type {unknown} */ error) => {
    // Pyodide takes an error page for its library, and then says only that Python exited.
    await download("pyodide/python_stdlib.zip");
    throw error;
  });
  return Promise.race([wasmFailure(onProgress), booted]);
}

/**
 * @param {any} bridge
 * @param {boolean} interpreted
 * @returns {Solvers}
 */
function solversOf({ start, copy_answers }, interpreted) {
  const [startJob, copyAnswers] = [start.copy(), copy_answers.copy()];
  return {
    start(algorithm, puzzles, limit) {
      const job = startJob(puzzles, limit, algorithm, interpreted);
      const { run } = job;
      return {
        run,
        get nodes() {
          return Number(job.nodes);
        },
        get finished() {
          return job.finished;
        },
        result(solutions = new Uint8Array(puzzles.length)) {
          const counts = new Uint32Array(puzzles.length / CELLS);
          copyAnswers(job, solutions, counts);
          return { solutions, counts };
        },
        free: () => job.destroy(),
      };
    },
  };
}

/**
 * @param {(bytes: number) => void} onProgress
 * @returns {Promise<Python>}
 */
export async function bootPython(onProgress) {
  const manifest = download("manifest.json").then((response) => response.json());
  const [pyodide, wheel] = await Promise.all([
    startPyodide(manifest, onProgress),
    manifest.then(({ wheel }) => download(wheel)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(wheel, "wheel");
  const bridge = pyodide.pyimport("ninefold._bridge");
  const heapBytes = /** @type {any} */ (pyodide)._module.HEAP8.length;
  let hasReader = false;
  return {
    compiled: { ...solversOf(bridge, false), heapBytes },
    interpreted: { ...solversOf(bridge, true), heapBytes },
    async call(name, args, bytes) {
      // The picture reader and its model travel apart from the wheel.
      if (name.startsWith("vision.") && !hasReader) {
        pyodide.unpackArchive(await (await download("wasm/vision.zip")).arrayBuffer(), "zip");
        pyodide.runPython("import sys; sys.path_importer_cache.clear()");
        hasReader = true;
      }
      const returned = bridge.call(name, JSON.stringify(args ?? {}), bytes ?? undefined);
      try {
        const [json, content] = returned.toJs();
        const { value, error } = JSON.parse(json);
        if (error !== undefined) throw namedError("PuzzleError", error);
        return { value, bytes: content ?? null };
      } finally {
        returned.destroy();
      }
    },
  };
}
