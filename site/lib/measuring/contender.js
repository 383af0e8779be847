/** The boards that a sliced kernel advances at once. */
const LANES = { js: 32, wasm: 128 };

/**
 * An engine as the sampler takes it.
 * @param {import("../../../worker/api/backend.js").Backend} backend
 * @param {import("../../../worker/engines.js").Engine} engine
 * @param {number} poolSize for an engine in the pool
 * @param {number} perLane puzzles that keep a lane busy; hard ones fill lanes with their own branches
 * @returns {import("./trial.js").Contender}
 */
export function contenderFor(backend, engine, poolSize, perLane = 8) {
  const threads = engine.placement === "pool" ? poolSize : 1;
  const sliced = ["sliced", "auto"].includes(engine.algorithm);
  return {
    prepare: () => backend.prepare(engine, { poolSize }),
    solve: (puzzles, options) => backend.solve(engine, puzzles, { ...options, poolSize }),
    leastBatch: sliced ? threads * perLane * LANES[engine.runtime === "js" ? "js" : "wasm"] : 1,
  };
}
