/**
 * What each of the lesson's buttons measures.
 *
 * @import { Backend } from "../../worker/api/backend.js"
 * @import { Algorithm, Placement, Runtime, Solvers } from "../../worker/engines.js"
 * @import { Contender } from "../lib/measuring/trial.js"
 *
 * @typedef {Contender & {label: string}} Entrant The label is as a sentence would have it.
 * @typedef {object} Experiment
 * @property {string} title
 * @property {{set: "easy" | "hard", size: number}} puzzles the first of a bundled set
 * @property {Entrant[]} entrants the step before, if there is one, and then this step
 */
import { drive } from "../../worker/pool/drive.js";
import { contenderFor } from "../lib/measuring/contender.js";

/** Too many for a branch predictor to learn by heart. */
const MANY = 500;
/** As many as the slowest engines can solve over and over. */
const FEW = 32;

/**
 * The bitmask solver with one trick switched. build/lesson.py writes these modules.
 * @param {string} label
 * @param {string} name
 * @returns {Entrant}
 */
function variant(label, name) {
  /** @type {Solvers} */
  let solvers;
  return {
    label,
    async prepare() {
      const { start } = await import(`../../worker/ladder/bitmask-${name}.js`);
      solvers = { start: (_, puzzles, limit) => start(puzzles, limit) };
    },
    solve(puzzles, { limit, maxNodes = Infinity, signal }) {
      const task = /** @type {const} */ ({ algorithm: "bitmask", runtime: "js", limit, maxNodes });
      return drive(solvers, task, puzzles.slice(), { sliceMs: 40, signal });
    },
  };
}

/**
 * @param {Backend} backend
 * @returns {Record<string, Experiment>}
 */
export function experimentsOn(backend) {
  const { poolSize } = backend;
  /** @type {(label: string, algorithm: Algorithm, runtime: Runtime, placement?: Placement) => Entrant} */
  const engine = (label, algorithm, runtime, placement = "main") => ({
    label,
    ...contenderFor(backend, { algorithm, runtime, placement }, poolSize),
  });
  /** @type {(size: number) => (title: string, ...entrants: Entrant[]) => Experiment} */
  const onEasy =
    (size) =>
    (title, ...entrants) => ({ title, puzzles: { set: "easy", size }, entrants });
  const [onFew, onMany] = [onEasy(FEW), onEasy(MANY)];

  const naive = engine("naive", "naive", "js");
  const pruned = engine("pruned", "pruned", "js");
  const bitmask = engine("bitmask", "bitmask", "js");
  const workers = [
    engine("one worker", "auto", "wheel", "worker"),
    engine(`a pool of ${poolSize}`, "auto", "wheel", "pool"),
  ];

  return {
    naive: onFew("The naive solver", naive),
    pruned: onFew("Pruned against naive", naive, pruned),
    bitmask: onFew("Bitmask against pruned", pruned, bitmask),
    "box-table": onMany(
      "Arithmetic against a table",
      variant("the table", "box-table"),
      variant("arithmetic", "unchanged"),
    ),
    "digit-table": onMany(
      "Popcount against a table",
      variant("the table", "digit-table"),
      variant("popcount", "unchanged"),
    ),
    recursion: onMany(
      "Iteration against recursion",
      variant("recursion", "recursion"),
      variant("iteration", "unchanged"),
    ),
    cython: onFew(
      "Cython against interpreted Python",
      engine("Python", "pruned", "python", "worker"),
      engine("Cython", "pruned", "wheel", "worker"),
    ),
    wasm: onMany(
      "Wasm against JavaScript",
      engine("JavaScript", "bitmask", "js"),
      engine("wasm", "bitmask", "bare"),
    ),
    sliced: onMany("Sliced against bitmask, in JavaScript", bitmask, engine("sliced", "sliced", "js")),
    simd: onMany(
      "128 boards in wasm against 32 in JavaScript",
      engine("JavaScript", "sliced", "js"),
      engine("wasm SIMD", "sliced", "bare"),
    ),
    worker: onMany(
      "A worker against the main thread",
      engine("the main thread", "sliced", "bare"),
      engine("one worker", "sliced", "bare", "worker"),
    ),
    pool: { title: "The pool against one worker", puzzles: { set: "hard", size: 900 }, entrants: workers },
    split: { title: "One puzzle, split over the pool", puzzles: { set: "easy", size: 1 }, entrants: workers },
    twice: onMany(
      "The same engine twice",
      { ...bitmask, label: "engine A" },
      { ...bitmask, label: "engine B" },
    ),
  };
}
