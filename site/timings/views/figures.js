// The three charts, each with its table. Observable Plot is fetched when one first comes near the screen.

import { RUNTIMES } from "../../../worker/engines.js";
import { causeOf, html } from "../../dom.js";
import { costs, totalMs } from "../analysis/break-even.js";
import { ladder } from "../analysis/ladder.js";
import { scaling } from "../analysis/scaling.js";
import { colour, formatBytes, formatComparison, formatNumber, formatTime } from "../format.js";
import { rowName } from "../report/report.js";
import { sameWork } from "./details.js";
import { comparisonText, dataTable, timeText } from "./tables.js";

/**
 * @import { Report } from "../report/report.js"
 * @typedef {typeof import("./charts.js")} Charts
 * @typedef {object} Content
 * @property {(charts: Charts, width: number) => Element} draw
 * @property {[key: string, label: string][]} legend
 * @property {HTMLElement} table
 */

/**
 * @param {string} title
 * @param {string} caption
 */
function figure(title, caption) {
  const legend = html("ul", { class: "legend" });
  const canvas = html("div", { class: "chart" });
  const tableSlot = html("div");
  const table = html("details", {}, html("summary", {}, "As a table"), tableSlot);
  const extra = html("div");
  const element = html(
    "section",
    { class: "card figure", "aria-label": title },
    html("header", {}, html("h3", {}, title), html("p", { class: "small muted" }, caption)),
    extra,
    legend,
    canvas,
    table,
  );
  /** @type {Content | undefined} */
  let content;
  let near = false;
  let width = 0;

  async function draw() {
    if (!near || !content) return;
    try {
      const charts = await import("./charts.js");
      const chart = content?.draw(charts, canvas.clientWidth);
      if (chart)
        canvas.replaceChildren(
          html("div", { role: "img", "aria-label": `${title}: a chart of the table below` }, chart),
        );
    } catch (error) {
      canvas.replaceChildren(
        html("p", { class: "notice danger" }, `The chart did not load: ${causeOf(error)}`),
      );
    }
  }

  new IntersectionObserver(
    (entries, observer) => {
      near = entries.some((entry) => entry.isIntersecting);
      if (near) observer.disconnect();
      draw();
    },
    { rootMargin: "400px" },
  ).observe(canvas);
  new ResizeObserver(() => {
    if (canvas.clientWidth !== width) draw();
    width = canvas.clientWidth;
  }).observe(canvas);

  return {
    element,
    extra,
    /** @param {Content | string} shown a chart, or why there is none */
    show(shown) {
      content = typeof shown === "string" ? undefined : shown;
      table.hidden = !content;
      legend.replaceChildren(
        ...(content?.legend ?? []).map(([key, label]) =>
          html("li", { class: `${key}-key`, style: `--colour: ${colour(key)}` }, label),
        ),
      );
      if (typeof shown === "string") canvas.replaceChildren(html("p", { class: "placeholder" }, shown));
      else tableSlot.replaceChildren(shown.table);
      draw();
    },
  };
}

/**
 * @param {Report} report
 * @param {Report | undefined} opened
 * @returns {Content | undefined}
 */
function ladderContent(report, opened) {
  const steps = ladder(report).map((step, at, all) => ({
    ...step,
    bought: at ? comparisonText(all[at - 1].row, step.row) : timeText(step.row),
  }));
  if (steps.length < 2) return;
  const beside = opened && sameWork(report, opened) ? opened : undefined;
  const runtimes = [...new Set(steps.map((step) => step.row.runtime))];
  /** @type {Content["legend"]} */
  const legend = runtimes.map((runtime) => [runtime, RUNTIMES[runtime].label]);
  if (beside) legend.push(["opened", "Opened run"]);
  const lines = steps.map(({ label, row, bought }, at) => [label, timeText(row), at ? bought : "–"]);
  return {
    draw: (charts, width) => charts.ladderChart(steps, beside, width),
    legend,
    table: dataTable("The ladder's steps", ["Step", "Per puzzle", "It bought"], lines),
  };
}

/**
 * @param {Report} report
 * @returns {Content | undefined}
 */
function breakEvenContent(report) {
  const lines = costs(report);
  if (!lines.length) return;
  const totals = [1, 1e2, 1e4, 1e5, 1e6, 1e7, 1e8].map((puzzles) => [
    formatNumber(puzzles),
    ...lines.map((cost) => formatTime(totalMs(cost, puzzles), 2)),
  ]);
  return {
    draw: (charts, width) => charts.breakEvenChart(lines, width),
    legend: lines.map(({ row, label }) => [row.runtime, label]),
    table: dataTable("Total time from a cold start", ["Puzzles", ...lines.map((cost) => cost.label)], totals),
  };
}

/** @param {Report} report */
function startupTable({ startup, clockStepMs }) {
  /** @param {number} ms */
  const once = (ms) => (ms < clockStepMs ? `<\u00a0${formatTime(clockStepMs)}` : formatTime(ms, 2));
  const lines = startup.map(({ runtime, algorithm, puzzles, bytes, bootMs, firstRunMs, warmRunMs }) => [
    runtime === "python" ? `Python (${puzzles} puzzles, ${algorithm})` : RUNTIMES[runtime].label,
    bytes ? formatBytes(bytes) : "cached",
    once(bootMs),
    once(firstRunMs),
    formatTime(warmRunMs, 2),
  ]);
  return dataTable("Start-up", ["Runtime", "Size", "Boot", "First run", "Warm run"], lines);
}

/**
 * @param {Report} report
 * @returns {Content | undefined}
 */
function scalingContent(report) {
  const curves = scaling(report);
  if (!curves.length) return;
  const lines = curves.flatMap(({ points }) =>
    points.map(({ row, comparison }, at) => [
      rowName(row),
      timeText(row),
      at ? formatComparison(comparison) : "–",
    ]),
  );
  return {
    draw: (charts, width) => charts.scalingChart(curves, width),
    legend: curves.map(({ series, label }) => [series, label]),
    table: dataTable("Speed-up by size of pool", ["Job", "Per puzzle", "Against one"], lines),
  };
}

export function figures() {
  const ladder = figure(
    "The ladder",
    "One change at each step, and what it bought. Equal lengths are equal factors.",
  );
  const breakEven = figure(
    "Start-up and break-even",
    "Boot is as it went on this visit, download included. The first run and the warm one solve the same easy puzzles, in one worker.",
  );
  const scaling = figure(
    "Scaling",
    "Speed-up over a pool of one, for spreading a batch and for splitting one puzzle.",
  );
  return {
    ladder: ladder.element,
    breakEven: breakEven.element,
    scaling: scaling.element,
    /**
     * @param {Report | undefined} report none while a run is under way
     * @param {Report | undefined} opened
     */
    show(report, opened) {
      const pending = !report && "Drawn when the run ends.";
      ladder.show(
        pending ||
          (report && ladderContent(report, opened)) ||
          "It takes two engines that differ in one thing.",
      );
      breakEven.show(
        pending ||
          (report && breakEvenContent(report)) ||
          "It takes JavaScript and another runtime, each in one worker.",
      );
      breakEven.extra.replaceChildren(...(report?.startup.length ? [startupTable(report)] : []));
      scaling.show(
        pending ||
          (report && scalingContent(report)) ||
          "A full run with a pool of two or more measures this.",
      );
    },
  };
}
