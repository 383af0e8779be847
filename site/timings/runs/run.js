// A run in progress: it turns engines into contenders, and their measurements into a report.

import { contenderFor } from "../../lib/measuring/contender.js";
import { isTentative, unmeasured } from "../../lib/measuring/measurement.js";
import { measure } from "../../lib/measuring/sampler.js";
import { puzzleCount } from "../../lib/measuring/workload.js";
import { RUNTIME_ORDER } from "../report/report.js";

/**
 * @import { Backend } from "../../../worker/api/backend.js"
 * @import { Engine } from "../../../worker/engines.js"
 * @import { Host } from "../../lib/measuring/trial.js"
 * @import { NamedWorkload, Workload } from "../../lib/measuring/workload.js"
 * @import { Report, Row, Series, Startup } from "../report/report.js"
 *
 * @typedef {object} Lab What outlives a run.
 * @property {Backend} backend
 * @property {Host} host
 * @property {Map<string, Startup>} startups A runtime starts once in the life of a page.
 * @property {Record<string, Job>} jobs What each series last did, so that two of its rows can meet again.
 *
 * @typedef {object} Controls
 * @property {AbortSignal} signal
 * @property {(report: Report, doing: string, fraction: number) => void} onProgress
 *
 * @typedef {object} Job Rows that take turns on one workload.
 * @property {Row[]} rows
 * @property {() => Workload | Promise<Workload>} workload
 * @property {Partial<import("../../lib/measuring/sampler.js").Plan> & {callMs: number, signal?: AbortSignal}} plan
 * @property {number} [perLane] as `contenderFor` takes it
 */

/** @type {(engine: Engine, poolSize: number, series?: Series) => Row} */
export function newRow({ algorithm, runtime, placement }, poolSize, series = "matrix") {
  const threads = placement === "pool" ? poolSize : 1;
  return { series, algorithm, runtime, placement, threads, ...unmeasured() };
}

/** @param {Row[]} rows */
export function fullPlan(rows) {
  return { callMs: 30, cutOffMs: 400, leastRounds: 7, mostRounds: 60, budgetMs: 2000 + 500 * rows.length };
}

/** @type {(lab: Lab, kind: Report["kind"], workload: NamedWorkload, rows: Row[]) => Report} */
export function newReport({ host }, kind, { name, puzzles, limit }, rows) {
  // FNV-1a. `crypto.subtle` is missing from pages served over plain HTTP.
  const hash = puzzles.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return {
    createdAt: new Date().toJSON(),
    kind,
    finished: false,
    browser: navigator.userAgent,
    cores: navigator.hardwareConcurrency || 1,
    clockStepMs: host.clockStepMs,
    isolated: globalThis.crossOriginIsolated ?? false,
    workload: name,
    workloadId: `fnv-${(hash >>> 0).toString(16)}`,
    workloadSize: puzzleCount(puzzles),
    limit,
    rows,
    startup: [],
  };
}

export class Run {
  /** @param {Lab} lab @param {Controls} controls @param {Report} report which it fills in */
  constructor(lab, controls, report) {
    this.lab = lab;
    this.controls = controls;
    this.report = report;
  }

  /** @type {(doing: string, fraction: number) => void} */
  tell(doing, fraction) {
    this.controls.signal.throwIfAborted();
    this.report.startup = RUNTIME_ORDER.flatMap((runtime) => this.lab.startups.get(runtime) ?? []);
    this.controls.onProgress(this.report, doing, fraction);
  }

  /**
   * One job after another. A row that has figures already keeps them until the new ones can stand alone.
   * @param {Job[]} jobs
   * @param {string} doing
   * @param {number} from the stretch of the progress bar that they take
   * @param {number} to
   */
  async measure(jobs, doing, from, to) {
    const { backend, host } = this.lab;
    for (const [done, { rows, workload, plan, perLane }] of jobs.entries()) {
      const tell = (fraction = 0) => this.tell(doing, from + ((to - from) * (done + fraction)) / jobs.length);
      tell();
      for (const { series } of rows) this.lab.jobs[series] = jobs[done];
      const contenders = rows.map((row) => contenderFor(backend, row, row.threads, perLane));
      await measure(contenders, await workload(), {
        host,
        signal: this.controls.signal,
        ...plan,
        onProgress(measurements, fraction) {
          for (const [index, measurement] of measurements.entries()) {
            const fewer = isTentative(measurement) && measurement.samples.length < rows[index].samples.length;
            if (fewer && measurement.status !== "failed") continue;
            Object.assign(rows[index], measurement, { samples: [...measurement.samples] });
          }
          tell(fraction);
        },
      });
    }
  }
}
