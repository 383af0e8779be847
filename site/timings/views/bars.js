// The findings as bars: the table named Timings, and "Timings at a glance".

import { ALGORITHM_LABELS, RUNTIMES } from "../../../worker/engines.js";
import { html } from "../../lib/dom.js";
import { formatNumber } from "../../lib/format.js";
import { barLength, intervalText, timeText } from "../../lib/measuring/measurement.js";
import { findings, glance, groups } from "../analysis/findings.js";
import { glanceSentence, headline, shortName } from "../analysis/sentences.js";
import { jobName, placeName, rowId, setting } from "../report/report.js";
import { note } from "./parts.js";

/**
 * @import { Finding } from "../analysis/findings.js"
 * @import { Report, Row } from "../report/report.js"
 */

const HEADINGS = {
  "row-name": "Engine",
  bar: "Shorter is faster",
  time: "Time per puzzle",
  "speed-up": "Speed-up",
  nodes: "Nodes",
};
/** @type {Record<string, string>} */
const ALGORITHM_NOTES = {
  naive: "rechecks the board",
  pruned: "checks one cell",
  bitmask: "digits as bits",
  sliced: "a board per bit",
  auto: "picks a kernel",
};

/** @type {(own: Finding, all: Finding[]) => HTMLElement} */
function bar({ row, mark }, all) {
  const rivals = all.map((each) => each.row);
  const width = 100 * barLength(row, rivals);
  const style = `--colour: var(--colour-${row.runtime}); width: ${width}%`;
  const fill = width > 0 && html("div", { class: `fill ${mark}`, style });
  return html("div", { class: "track", "aria-hidden": "true" }, fill);
}

/** @type {(row: Row, running: boolean) => string} */
const time = (row, running) => (running && row.status === "waiting" ? "waiting" : timeText(row));

/** @type {(name: string, note: string) => (Node | string)[]} */
const named = (name, note) => [html("b", {}, name), " ", html("span", { class: "muted" }, note)];

/** @type {(own: Finding, all: Finding[], running: boolean) => HTMLElement[]} */
function cells(own, all, running) {
  const { row, comparison, mark } = own;
  const badge = html("span", { class: "badge danger" }, "failed");
  if (row.status === "failed") return [html("td", { class: "cause", colspan: 4 }, badge, " ", row.error)];
  const verdict = comparison?.baseline.samples.length
    ? [
        html(mark === "firm" ? "strong" : "span", {}, comparison.text),
        ` ${comparison.link} ${comparison.against}`,
        row.duels?.[rowId(comparison.baseline)] && ", head to head",
      ]
    : [!comparison && all.length > 1 && "baseline"];
  return [
    html("td", { class: "bar" }, bar(own, all)),
    html(
      "td",
      { class: "time" },
      time(row, running),
      " ",
      html("small", { class: `muted ${mark}` }, intervalText(row)),
    ),
    html("td", { class: "speed-up small muted" }, ...(row.samples.length ? verdict : [])),
    html("td", { class: "nodes muted" }, row.status === "measured" && formatNumber(row.nodes)),
  ];
}

/** @type {(report: Pick<Report, "rows" | "workload">, running: boolean) => HTMLElement} */
export function timingsTable(report, running) {
  const bodies = groups(findings(report.rows)).map(({ byHost, members }) => {
    const [{ row: first }] = members;
    const change = byHost ? "Change where it runs" : "Change the algorithm";
    const title = first.series === "light" ? "The counter-example: little to compute" : change;
    const fixed = `on ${jobName(report, first)}, ${setting(first, byHost ? "host" : "algorithm")}`;
    const lines = members.map((each) => {
      const { algorithm, runtime } = each.row;
      const name = byHost
        ? named(RUNTIMES[runtime].label, placeName(each.row))
        : named(ALGORITHM_LABELS[algorithm], ALGORITHM_NOTES[algorithm]);
      return html("tr", {}, html("th", { scope: "row" }, ...name), ...cells(each, members, running));
    });
    const heading = html("th", { scope: "rowgroup", colspan: 5 }, ...named(title, fixed));
    return html("tbody", {}, html("tr", { class: "group" }, heading), ...lines);
  });
  const headings = Object.entries(HEADINGS).map(([name, text]) =>
    html("th", { scope: "col", class: name }, text),
  );
  const attributes = { class: "headline", "aria-label": "Timings", "aria-busy": String(running) };
  return html("table", attributes, html("thead", {}, html("tr", {}, ...headings)), ...bodies);
}

/** @param {HTMLElement} slot @param {HTMLElement} line where a phone shows the headline */
export function mountGlance(slot, line) {
  const title = "Timings at a glance";
  const [caption, list, sentence] = [note(), html("ul"), html("p", { class: "small" })];
  const link = html("a", { class: "small", href: "#timings-section" }, "All timings");
  const header = html("header", { class: "cluster toolbar" }, html("h2", {}, title), link);
  slot.append(
    html("section", { class: "card glance", "aria-label": title }, header, caption, list, sentence),
  );

  /** @type {(report: Pick<Report, "rows" | "workload">, running: boolean, status: string) => void} */
  return (report, running, status) => {
    const all = glance(report.rows);
    const items = all.map((each) => {
      const [name, figure] = [html("span", {}, shortName(each.row)), html("b", {}, time(each.row, running))];
      return html("li", {}, name, " ", bar(each, all), figure);
    });
    list.replaceChildren(...items);
    caption.textContent = all.length ? `Time per puzzle here, on ${jobName(report, all[0].row)}` : "";
    sentence.textContent = glanceSentence(all) || status;
    line.textContent = headline(all) || (running ? "Timing JavaScript and wasm on this device…" : "");
  };
}
