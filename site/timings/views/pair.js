// "Head to head": the reader picks two rows, and they are sampled until the interval decides.

import { html } from "../../lib/dom.js";
import { contenderFor } from "../../lib/measuring/contender.js";
import { duel } from "../../lib/measuring/duel.js";
import { claim, judgeRatio } from "../../lib/measuring/judgement.js";
import { cancelTask, task } from "../../lib/measuring/task.js";
import { findings, settle } from "../analysis/findings.js";
import { engineName, isScaling, JOBS, jobName } from "../report/report.js";
import { card, columns, field } from "./parts.js";

/** @import { Report, Row } from "../report/report.js" */

const CAPTION =
  "Two rows take turns until the interval decides, for at most two minutes of samples. It can see 5%. " +
  "The verdict replaces the table's. To test the test, pick one row twice.";

/** @type {(ratio: import("../../lib/measuring/statistics.js").Summary, rounds: number) => string} */
const interval = ({ low, high }, rounds) =>
  low
    ? `After ${rounds} rounds, its time is ${low.toFixed(3)} to ${high.toFixed(3)} times the other's, with 95% confidence.`
    : `Too few rounds for an interval: ${rounds}.`;

/** The engine comes first, since a narrow list cuts off the end. @param {Row} row */
const optionName = (row) => engineName(row) + (row.series === "matrix" ? "" : `, on ${JOBS[row.series]}`);

/** @type {(lab: import("../runs/run.js").Lab, onSettled: () => void) => {element: HTMLElement, offer(report?: Report): void}} */
export function headToHead({ backend, host, jobs }, onSettled) {
  /** @type {Pick<Report, "rows" | "workload">} */
  let report;
  const [subject, baseline] = [html("select", { onchange: listRivals }), html("select", { onchange: reset })];
  const { button, progress, result } = task("Compare", async (signal, tell) => {
    const [other, own] = [baseline, subject].map(({ value }) => report.rows[Number(value)]);
    const { workload, perLane, plan } = jobs[own.series];
    const contenders = [other, own].map((row) => contenderFor(backend, row, row.threads, perLane));
    tell("Warming up…");
    /** @type {Parameters<typeof duel>[2]} */
    const options = { host, signal, callMs: plan.callMs, onRound: (...soFar) => tell(interval(...soFar)) };
    const { ratio, rounds } = await duel(contenders, await workload(), options);
    settle(other, own, ratio);
    onSettled();
    const verdict = claim(`“${engineName(own)}”`, judgeRatio(ratio), `“${engineName(other)}”`);
    return `On ${jobName(report, own)}, ${verdict}. ${interval(ratio, rounds)}`;
  });
  const choices = [field("Row", subject), field("Against", baseline)];
  const controls = html("fieldset", columns(16), ...choices, button);

  /** @type {(select: HTMLElement, fits: (row: Row) => boolean, chosen?: Row) => void} */
  function list(select, fits, chosen) {
    const option = (/** @type {Row} */ row) =>
      html("option", { value: report.rows.indexOf(row), selected: row === chosen }, optionName(row));
    select.replaceChildren(
      ...report.rows.filter((row) => row.status === "measured" && fits(row)).map(option),
    );
  }

  /** Only rows that did the same work can be compared. */
  function listRivals() {
    const own = findings(report.rows)[Number(subject.value)];
    list(baseline, (row) => row.series === own?.row.series, own?.comparison?.baseline);
    reset();
  }

  function reset() {
    if (!progress.hidden) cancelTask();
    Object.assign(result, { textContent: "", className: "" });
  }

  return {
    element: card("Head to head", CAPTION, controls, progress, result),
    offer(ended) {
      if (ended && ended === report) return;
      report = ended ?? { rows: [], workload: "" };
      const pairs = findings(report.rows).filter(
        ({ comparison }) => comparison?.baseline.status === "measured",
      );
      const first = pairs.find(({ comparison }) => comparison?.certainty === "unclear") ?? pairs[0];
      list(subject, (row) => !isScaling(row), first?.row);
      listRivals();
      controls.disabled = !subject.length;
    },
  };
}
