// A run in progress: it turns engines into contenders, and their measurements into a report.

import { isTentative, unmeasured } from "../measure/measurement.js";
import { measure } from "../measure/sampler.js";
import { puzzleCount } from "../measure/workload.js";
import { RUNTIME_ORDER } from "../report/report.js";
import { fingerprint } from "./workloads.js";

/** A sliced kernel advances up to 128 boards at once, and needs several times as many to keep its lanes full. */
const SLICED_BATCH = 1024;

/**
 * @import { Backend } from "../../../worker/backend.js"
 * @import { Engine } from "../../../worker/engines.js"
 * @import { Contender, Host } from "../measure/trial.js"
 * @import { Report, Row, Series, Startup } from "../report/report.js"
 *
 * @typedef {object} Lab What outlives a run.
 * @property {Backend} backend
 * @property {Host} host
 * @property {Map<string, Startup>} startups A runtime starts once in the life of a page.
 *
 * @typedef {object} Controls
 * @property {AbortSignal} signal
 * @property {(report: Report, doing: string, fraction: number) => void} onProgress
 *
 * @typedef {{doing: string, from: number, to: number}} Stage a stretch of the progress bar
 */

/**
 * @param {Engine} engine
 * @param {number} poolSize
 * @param {Series} [series]
 * @returns {Row}
 */
export function newRow({ algorithm, runtime, placement }, poolSize, series = "matrix") {
  const threads = placement === "pool" ? poolSize : 1;
  return { series, algorithm, runtime, placement, threads, ...unmeasured() };
}

/**
 * @param {Backend} backend
 * @param {Row} row
 * @returns {Contender}
 */
export function contenderFor(backend, row) {
  const poolSize = row.threads;
  return {
    prepare: () => backend.prepare(row, { poolSize }),
    solve: (puzzles, options) => backend.solve(row, puzzles, { ...options, poolSize }),
    leastBatch: ["sliced", "auto"].includes(row.algorithm) ? SLICED_BATCH * poolSize : 1,
  };
}

export class Run {
  /**
   * @param {Lab} lab
   * @param {Controls} controls
   * @param {Report["kind"]} kind
   * @param {import("./workloads.js").NamedWorkload} workload
   * @param {Row[]} rows
   */
  constructor(lab, controls, kind, workload, rows) {
    this.lab = lab;
    this.controls = controls;
    this.workload = workload;
    /** @type {Report} */
    this.report = {
      createdAt: new Date().toJSON(),
      kind,
      finished: false,
      browser: navigator.userAgent,
      cores: navigator.hardwareConcurrency || 1,
      clockStepMs: lab.host.clockStepMs,
      isolated: globalThis.crossOriginIsolated ?? false,
      workload: workload.name,
      workloadId: fingerprint(workload.puzzles),
      workloadSize: puzzleCount(workload.puzzles),
      limit: workload.limit,
      rows,
      startup: [],
    };
  }

  /**
   * @param {string} doing
   * @param {number} fraction
   */
  tell(doing, fraction) {
    this.controls.signal.throwIfAborted();
    this.report.startup = RUNTIME_ORDER.flatMap((runtime) => this.lab.startups.get(runtime) ?? []);
    this.controls.onProgress(this.report, doing, fraction);
  }

  /**
   * Samples the rows in turns. One that has figures already keeps them until the new ones can stand alone.
   * @param {Row[]} rows
   * @param {import("../measure/workload.js").Workload} workload
   * @param {Parameters<typeof measure>[2]} plan
   * @param {Stage} stage
   */
  async measure(rows, workload, plan, { doing, from, to }) {
    this.tell(doing, from);
    const contenders = rows.map((row) => contenderFor(this.lab.backend, row));
    const hadFigures = rows.map((row) => !isTentative(row));
    await measure(contenders, workload, {
      host: this.lab.host,
      signal: this.controls.signal,
      ...plan,
      onProgress: (measurements, fraction) => {
        for (const [index, measurement] of measurements.entries()) {
          if (hadFigures[index] && isTentative(measurement) && measurement.status !== "failed") continue;
          Object.assign(rows[index], measurement, { samples: [...measurement.samples] });
        }
        this.tell(doing, from + (to - from) * fraction);
      },
    });
  }
}
