// The plain tables: every figure of a run, what each runtime costs, and a run beside an opened one.

import { RUNTIMES } from "../../../worker/engines.js";
import { html } from "../../lib/dom.js";
import { counted, formatBytes, formatNumber, formatTime } from "../../lib/format.js";
import { judge } from "../../lib/measuring/judgement.js";
import { computeShare, intervalText, timePerPuzzle, timeText } from "../../lib/measuring/measurement.js";
import { HARD_PUZZLES, rowId, rowName, sameWork } from "../report/report.js";
import { note } from "./parts.js";

/** @import { Report, Row } from "../report/report.js" */

/**
 * A table that scrolls sideways when it must. The first line holds the headings, as does each line's first cell.
 * @type {(name: string, cells: string[][]) => HTMLElement}
 */
export function dataTable(name, [headings, ...lines]) {
  const head = headings.map((text, at) => html("th", { scope: "col", class: at > 0 && "number" }, text));
  /** @type {(text: string, at: number) => HTMLElement} */
  const cell = (text, at) => html(at ? "td" : "th", at ? { class: "number" } : { scope: "row" }, text || "–");
  const body = lines.map((line) => html("tr", {}, ...headings.map((_, at) => cell(line[at], at))));
  const parts = [html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body)];
  const frame = { class: "table-scroll data-table", role: "group", tabindex: 0, "aria-label": name };
  return html("div", frame, html("table", { "aria-label": name }, ...parts));
}

/** @param {Report} report */
export function describe({ rows, workload, workloadSize, limit, cores, clockStepMs, isolated }) {
  const goal = limit === 1 ? "to the first solution" : "checked for uniqueness";
  const device = `${counted(cores, "core")}, a clock step of ${formatTime(clockStepMs)} and ${isolated ? "" : "no "}cross-origin isolation`;
  const own = `${counted(workloadSize, "puzzle")} from ${workload}, ${goal}`;
  const work = rows.some((row) => row.series === "heavy")
    ? `The hard workload is ${HARD_PUZZLES} puzzles from the hard set, checked for uniqueness. The easy one is ${own}`
    : `The workload is ${own}`;
  return `${work}. The device has ${device}.`;
}

/** @param {Row} row one with samples */
function figures(row) {
  const [whole, share] = [row.status === "measured", computeShare(row)];
  const stallMs = Math.max(...row.samples.map((sample) => sample.stallMs));
  /** @param {number} fraction */
  const part = (fraction) =>
    fraction ? formatTime(fraction * timePerPuzzle(row).median, 2) : "too small to time";
  return [
    intervalText(row),
    ...(whole ? [part(share), part(1 - share)] : ["", ""]),
    `${whole ? "" : "≥\u00a0"}${formatNumber(row.nodes)}`,
    stallMs ? formatTime(stallMs, 2) : "",
    formatNumber(row.batch, 9),
    String(row.samples.length),
  ];
}

/** @param {Report} report */
export const detailsTable = ({ rows }) =>
  dataTable("All measurements, per puzzle", [
    "Engine, Median, 95% interval, Compute, Messaging, Nodes, Longest stall, Batch, Samples".split(", "),
    ...rows.map((row) => [rowName(row), timeText(row), ...(row.samples.length ? figures(row) : [])]),
  ]);

/** @param {Report} report */
export function startupTable({ startup, clockStepMs }) {
  /** @param {number} ms */
  const once = (ms) => (ms < clockStepMs ? `<\u00a0${formatTime(clockStepMs)}` : formatTime(ms, 2));
  return dataTable("Start-up", [
    ["Runtime", "One call", "Wasm memory per worker", "Size", "Boot", "First run", "Warm run"],
    ...startup.map(
      ({ runtime, algorithm, puzzles, callMs, heapBytes, bytes, bootMs, firstRunMs, warmRunMs }) => [
        runtime === "python" ? `Python (${puzzles} puzzles, ${algorithm})` : RUNTIMES[runtime].label,
        callMs ? formatTime(callMs, 2) : "",
        heapBytes ? formatBytes(heapBytes) : "",
        bytes ? formatBytes(bytes) : "cached",
        once(bootMs),
        once(firstRunMs),
        formatTime(warmRunMs, 2),
      ],
    ),
  ]);
}

/** @type {(current: Report | undefined, opened: Report) => HTMLElement[]} */
export function sideBySide(current, opened) {
  const lines = opened.rows.map((then) => {
    const now = current?.rows.find((row) => rowId(row) === rowId(then));
    const verdict = current && now && sameWork(current, opened, now) ? judge(then, now).text : "";
    return [rowName(then), now ? timeText(now) : "", timeText(then), verdict];
  });
  const when = new Date(opened.createdAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const run = `${opened.finished ? "A" : "An unfinished"} ${opened.kind} run of ${when}`;
  const comparable = current && sameWork(current, opened);
  const caveat = comparable
    ? "The two runs were not taken in turns, so a difference also reflects what else each device was doing."
    : "The two runs did different work, so times on their workloads are shown but not compared.";
  return [
    note(`${run}. ${describe(opened)} ${opened.browser}`),
    ...(current ? [html("p", { class: comparable ? "small muted" : "notice warning" }, caveat)] : []),
    dataTable("This run beside the opened one", [["Engine", "This run", "Opened", "Against it"], ...lines]),
  ];
}
