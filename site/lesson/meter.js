/**
 * A button that runs one experiment, and the table of what it found.
 *
 * @import { Measurement } from "../lib/measuring/measurement.js"
 * @import { Experiment } from "./experiments.js"
 */
import { html } from "../lib/dom.js";
import { capitalised, counted, formatNumber } from "../lib/format.js";
import { claim, judge } from "../lib/measuring/judgement.js";
import { aboutNoise, barLength, intervalText, timeText } from "../lib/measuring/measurement.js";
import { measure } from "../lib/measuring/sampler.js";
import { task } from "../lib/measuring/task.js";
import { bundledWorkload } from "../lib/measuring/workload.js";

/** Long calls, so that a pool has something to share; and patience with the slow engines. */
const PLAN = { callMs: 30, cutOffMs: 1500, budgetMs: 2500 };

/** @type {(labels: string[], measurements: Measurement[]) => HTMLElement} */
function resultTable(labels, measurements) {
  const rows = measurements.map((measurement, index) => {
    const bound = measurement.status === "lower-bound" ? "≥\u00a0" : "";
    const style = `width: ${100 * barLength(measurement, measurements)}%`;
    const bar = html("div", { class: bound ? "bar bound" : "bar", style });
    const interval = html("div", { class: "muted small" }, intervalText(measurement));
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, capitalised(labels[index]), bar),
      html("td", { class: "number" }, timeText(measurement), interval),
      html("td", { class: "number" }, bound + formatNumber(measurement.nodes)),
    );
  });
  const headings = ["Per puzzle", "Median time", "Nodes"].map((text, column) =>
    html("th", { scope: "col", class: column > 0 && "number" }, text),
  );
  return html("table", {}, html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows));
}

/** @type {(labels: string[], measurements: Measurement[]) => string} */
export function conclusion(labels, [before, after]) {
  if (!after) return `A puzzle takes ${timeText(before)}.`;
  return `${capitalised(claim(labels[1], judge(before, after), labels[0]))}.`;
}

/**
 * @param {Element} slot
 * @param {Experiment} experiment
 * @param {import("../lib/measuring/trial.js").Host} host
 */
export function mountMeter(slot, { title, puzzles: { set, size }, entrants }, host) {
  const labels = entrants.map((entrant) => entrant.label);
  const table = html("div");
  const noise = html("p", { class: "notice warning", hidden: true });
  const { button, progress, result } = task("Measure", async (signal, tell) => {
    table.replaceChildren();
    noise.hidden = true;
    const measurements = await measure(entrants, await bundledWorkload(set, size, 2), {
      ...PLAN,
      host,
      signal,
      onProgress: (_, fraction) => tell("", fraction),
    });
    const failed = measurements.findIndex((measurement) => measurement.status === "failed");
    if (failed >= 0) throw new Error(`${capitalised(labels[failed])} failed. ${measurements[failed].error}`);
    table.replaceChildren(resultTable(labels, measurements));
    noise.textContent = aboutNoise(measurements);
    noise.hidden = !noise.textContent;
    return conclusion(labels, measurements);
  });
  button.className = "primary";
  result.setAttribute("role", "status");
  const workload = `${counted(size, `${set} puzzle`)}, solved and proved unique`;
  const heading = html("div", {}, html("strong", {}, title), html("p", { class: "muted small" }, workload));
  const parts = [html("div", { class: "meter-head" }, heading, button), progress, table, result, noise];
  slot.append(html("div", { class: "meter card", role: "group", "aria-label": title }, ...parts));
}
