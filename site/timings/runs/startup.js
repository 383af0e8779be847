// Times a runtime's start in one worker: its boot, its first call, and the same call once it is warm.
// Also the cost of one call.

import { createBackend } from "../../../worker/api/backend.js";
import { RUNTIMES } from "../../../worker/engines.js";
import { contenderFor } from "../../lib/measuring/contender.js";
import { timePerPuzzle } from "../../lib/measuring/measurement.js";
import { measure } from "../../lib/measuring/sampler.js";
import { bundledWorkload, pack, puzzleCount, verify } from "../../lib/measuring/workload.js";

/** With no time to fill, the batch stays as it is given. */
const WARM_PLAN = { callMs: 0, cutOffMs: 1000, leastRounds: 3, mostRounds: 3 };
const CALL_PLAN = { callMs: 30, leastRounds: 7, budgetMs: 400 };
const SOLVED = "123456789456789123789123456214365897365897214897214365531642978642978531978531642";
const COMPILED_JOB = /** @type {const} */ ({ algorithm: "sliced", size: 1000 });
const INTERPRETED_JOB = /** @type {const} */ ({ algorithm: "pruned", size: 2 });

/**
 * Does nothing if it was done before. A runtime that fails is left out; its rows tell why.
 * @param {import("./run.js").Run} run
 * @param {import("../../../worker/engines.js").Runtime} runtime
 * @param {number} fraction of the run that is done
 */
export async function timeStartup(run, runtime, fraction) {
  const { backend: shared, host, startups } = run.lab;
  const { signal } = run.controls;
  if (startups.has(runtime)) return;
  const { needsPyodide } = RUNTIMES[runtime];
  run.tell(needsPyodide ? "Starting Pyodide" : "Timing start-up", fraction);
  const { algorithm, size } = runtime === "python" ? INTERPRETED_JOB : COMPILED_JOB;
  const engine = /** @type {const} */ ({ algorithm, runtime, placement: "worker" });
  // The page's JavaScript and bare wasm share a worker, so only the first of them would pay for its start.
  const backend = needsPyodide ? shared : createBackend();
  try {
    const workload = await bundledWorkload("easy", size, 2);
    const puzzles = puzzleCount(workload.puzzles);
    // Likewise for fetching the worker's own script.
    await shared.prepare({ runtime: "js", placement: "worker" });
    await backend.prepare(engine);
    const first = await backend.solve(engine, workload.puzzles, { limit: workload.limit, signal });
    verify(workload, first, puzzles);
    const { solve } = contenderFor(backend, engine, 1);
    const [warm] = await measure([{ solve }], workload, { ...WARM_PLAN, host, signal });
    const { startup } = backend.status(runtime);
    if (!startup || warm.status !== "measured") return;
    const times = { firstRunMs: first.totalMs, warmRunMs: timePerPuzzle(warm).median * puzzles };
    startups.set(runtime, { runtime, algorithm, ...startup, puzzles, ...times });
  } catch {
    signal.throwIfAborted();
  } finally {
    if (backend !== shared) backend.close();
  }
}

/**
 * Times a call with nothing to solve, for the runtimes that have started, in turns. It ends a run.
 * @param {import("./run.js").Run} run
 */
export async function timeCalls(run) {
  const { backend, host, startups } = run.lab;
  run.tell("Timing one call", 0.98);
  const started = [...startups.values()];
  const contenders = started.map(({ runtime }) =>
    contenderFor(backend, { algorithm: "pruned", runtime, placement: "worker" }, 1),
  );
  const workload = { puzzles: pack([SOLVED]), limit: 1 };
  const calls = await measure(contenders, workload, { ...CALL_PLAN, host, signal: run.controls.signal });
  for (const [at, call] of calls.entries())
    if (call.status === "measured")
      startups.set(started[at].runtime, { ...started[at], callMs: timePerPuzzle(call).median });
  run.tell("Finishing", 1);
}
