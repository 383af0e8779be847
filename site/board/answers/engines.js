/** Which engine the board uses for what, and what it does when one fails. */

import { ALGORITHM_LABELS, ENGINES, PLACEMENT_LABELS, RUNTIMES } from "../../../worker/engines.js";

/**
 * @import { Backend, SolveOptions } from "../../../worker/api/backend.js"
 * @import { Engine, Placement } from "../../../worker/engines.js"
 */

/** Splitting a short search costs more than the search: a message for each part, and the start of more workers. */
const ALONE_AT_FIRST = { poolSize: 1, maxNodes: 10_000 };

/** @type {(placement: Placement) => Engine[]} Bare wasm, and then the best that JavaScript has. */
const withoutPyodide = (placement) => [
  { algorithm: "auto", runtime: "bare", placement },
  ...ENGINES.filter((engine) => engine.runtime === "js" && engine.placement === placement).slice(-1),
];

/** For the checks that follow each key press. The main thread is never queued behind a batch. */
export const QUICK_ENGINES = withoutPyodide("main");

/**
 * The wheel in the pool once it is ready, and until then an engine that needs no Pyodide.
 * @param {Backend} backend
 * @param {Placement} meanwhile
 * @returns {Engine[]} In order of preference.
 */
export function defaultEngines(backend, meanwhile = "main") {
  const others = withoutPyodide(meanwhile);
  if (backend.status("wheel").state !== "ready") return others;
  return [{ algorithm: "auto", runtime: "wheel", placement: "pool" }, ...others];
}

/** @param {Engine} engine */
export function engineName({ algorithm, runtime, placement }) {
  const named = algorithm === "auto" ? [] : [ALGORITHM_LABELS[algorithm]];
  return [...named, RUNTIMES[runtime].label, PLACEMENT_LABELS[placement]].join(" · ");
}

/**
 * Solves one line with the first of `engines` that works. Its time leaves out the runtime's start.
 * @param {Backend} backend
 * @param {Engine[]} engines
 * @param {string} line
 * @param {SolveOptions} [options]
 * @returns {Promise<{count: number, solution: string | null, ms: number, computeMs: number, engine: Engine}>}
 */
export async function solveLine(backend, [engine, ...others], line, options = {}) {
  const { runtime, placement } = engine;
  if (others.length && backend.status(runtime).state === "failed")
    return solveLine(backend, others, line, options);
  try {
    await backend.prepare({ runtime, placement: placement === "pool" ? "worker" : placement });
    const puzzle = new TextEncoder().encode(line);
    const isPooled = placement === "pool";
    const alone = await backend.solve(engine, puzzle, { ...options, ...(isPooled && ALONE_AT_FIRST) });
    const shared = isPooled && alone.cutOff ? await backend.solve(engine, puzzle, options) : undefined;
    const { counts, solutions } = shared ?? alone;
    const [totalMs, computeMs] = [
      alone.totalMs + (shared?.totalMs ?? 0),
      alone.computeMs + (shared?.computeMs ?? 0),
    ];
    const solution = counts[0] ? new TextDecoder().decode(solutions) : null;
    return { count: counts[0], solution, ms: totalMs, computeMs, engine };
  } catch (error) {
    if (!others.length || options.signal?.aborted) throw error;
    return solveLine(backend, others, line, options);
  }
}
