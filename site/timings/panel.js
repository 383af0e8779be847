// The panel's layout, and what it shows at each moment of a run.

import { button, byId, html, setText } from "../lib/dom.js";
import { aboutNoise } from "../lib/measuring/measurement.js";
import { cancelTask, task } from "../lib/measuring/task.js";
import { breakEvenFigure, ladderFigure, scalingFigure } from "./analysis/figures.js";
import { conclusions, finishedText } from "./analysis/sentences.js";
import { mountGlance, timingsTable } from "./views/bars.js";
import { exchange } from "./views/exchange.js";
import { figure } from "./views/figure.js";
import { optionsForm } from "./views/options.js";
import { headToHead } from "./views/pair.js";
import { card, columns, note, placeholder } from "./views/parts.js";
import { smoothness } from "./views/smoothness.js";
import { describe, detailsTable, startupTable } from "./views/tables.js";
import { hardVariant } from "./views/variant.js";

/** @import { Report } from "./report/report.js" */

const KEY =
  "Times are medians with 95% intervals. A hollow bar shows no clear difference. A striped arrow was cut off, and its time is a lower bound. " +
  "The wasm wheel is Cython in Pyodide, and bare wasm the same Cython without it.";
const COSTS =
  "One call hands a worker a solved grid and waits for the answer. Wasm memory is all that a page can measure: " +
  "with its compiled code, a Pyodide worker takes tens of megabytes more. The wheel's size and boot are Pyodide's on this visit.";
const PENDING = "Shown when a run ends.";

/**
 * @param {HTMLElement} element
 * @param {import("../context.js").Context} context
 * @param {import("./runs/run.js").Lab} lab
 * @param {{quick(): void, full(choose: import("./views/options.js").Choose): void, cancel(): void}} actions
 */
export function mountPanel(element, context, lab, actions) {
  /** @type {Report | undefined} the latest that is no longer being measured */
  let report;
  /** @type {Pick<Report, "rows" | "workload">} what the table and the glance show */
  let shown = { rows: [], workload: "" };
  let [running, doing] = [false, ""];

  const showGlance = mountGlance(byId("glance"), byId("headline"));
  const status = html("p", { class: "run-status", "aria-live": "polite" });
  const progress = html("progress", { "aria-label": "Progress of the run" });
  const error = html("p", { class: "notice danger", role: "alert" });
  const noise = html("p", { class: "notice warning" });
  const conditions = note();
  const [table, details, startup, words] = Array.from({ length: 4 }, () => html("div"));
  const [ladder, breakEven, scaling] = [figure("ladder"), figure("breakEven"), figure("scaling")];
  // One button that changes its label, so that it keeps the keyboard's focus.
  const toggle = button("Quick run", () => (running ? actions.cancel() : actions.quick()));
  const fullRun = button("Full run…", () => showOptions(Boolean(options.hidden)));
  // The form stays open until its workload has been read, so that a fault is told beside it.
  const options = optionsForm(context, (choose) =>
    actions.full(async (signal) => {
      const choices = await choose(signal);
      if (options.matches(":focus-within")) toggle.focus();
      showOptions(false);
      return choices;
    }),
  );
  const files = exchange(() => report, showReport);
  const pair = headToHead(lab, () => end(report, doing));
  const measureScaling = task("Measure scaling", async (signal, tell) => {
    const { addScaling } = await import("./runs/scaling.js");
    const onProgress = /** @type {typeof advance} */ (_, step, fraction) => tell(`${step}…`, fraction);
    const extended = await addScaling(lab, { signal, onProgress }, /** @type {Report} */ (report));
    signal.throwIfAborted();
    end(extended, finishedText(extended));
    return "";
  });

  const toolbar = html("div", { class: "cluster toolbar" }, status, toggle, fullRun);
  const all = html("details", {}, html("summary", {}, "All measurements"), details);
  const results = [html("div", {}, progress, table), noise, conditions, all];
  const demos = html("div", { class: "stack" }, smoothness(context.backend), hardVariant(context.backend));
  element.classList.add("timings");
  element.append(
    html("div", { class: "card stack" }, toolbar, options, error, ...results, files.buttons, files.error),
    files.card,
    pair.element,
    card("What a runtime costs", COSTS, startup),
    card("What it means here", "", words),
    html("div", columns(24), ladder.element, breakEven.element, scaling.element, demos),
  );
  showOptions(false);
  showReport();

  /** @param {boolean} open */
  function showOptions(open) {
    options.hidden = !open;
    fullRun.ariaExpanded = String(open);
  }

  /** The glance is drawn from the table's rows and the status line, so it cannot fall behind them. */
  function say(text = doing) {
    setText(status, text);
    showGlance(shown, shown.rows !== report?.rows && running, text);
  }

  /** @type {(isRunning: boolean, text: string, fault?: string) => void} */
  function showRun(isRunning, text, fault = "") {
    if (running !== isRunning) toggle.textContent = isRunning ? "Cancel" : "Quick run";
    [running, doing, error.textContent] = [isRunning, text, fault];
    progress.classList.toggle("idle", !running);
    table.replaceChildren(timingsTable(shown, shown.rows !== report?.rows && running));
    say();
  }

  function showReport() {
    const opened = files.showBeside();
    noise.textContent = report ? aboutNoise(report.rows) : "";
    pair.offer(report);
    if (!report) {
      for (const slot of [details, startup, words]) slot.replaceChildren(placeholder(PENDING));
      for (const { show } of [ladder, breakEven, scaling]) show(undefined, PENDING);
      return;
    }
    details.replaceChildren(detailsTable(report));
    startup.replaceChildren(report.startup.length ? startupTable(report) : placeholder("None was timed."));
    const topics = conclusions(report).map(({ topic, sentences }) =>
      html(
        "div",
        {},
        html("dt", { class: "field" }, topic),
        ...sentences.map((text) => html("dd", {}, text)),
      ),
    );
    const list = html("dl", { class: "conclusions" }, ...topics);
    words.replaceChildren(topics.length ? list : placeholder("Too little was measured to say."));
    ladder.show(ladderFigure(report, opened), "It takes two engines that differ in one thing.");
    breakEven.show(breakEvenFigure(report), "It takes two runtimes with one algorithm, each in a worker.");
    const pooled = report.rows.some((row) => row.threads > 1 && row.status === "measured");
    const offered = report.kind === "quick" && report.finished && pooled;
    const offer = ["The quick run leaves this out.", ...Object.values(measureScaling)];
    scaling.show(scalingFigure(report), ...(offered ? offer : ["It takes a full run with a pool."]));
  }

  /** @type {import("./runs/run.js").Controls["onProgress"]} */
  function advance(latest, step, fraction) {
    [shown, progress.value, conditions.textContent] = [latest, fraction, `${KEY} ${describe(latest)}`];
    showRun(true, `${step}…`);
    if (!report) return;
    report = undefined;
    cancelTask();
    showReport();
  }

  /** @type {(ended: Report | undefined, outcome: string, fault?: string) => void} With no report, the last stays. */
  function end(ended, outcome, fault) {
    report = ended ?? report;
    shown = report ?? shown;
    showReport();
    showRun(false, outcome, fault);
  }

  return {
    footer: files.buttons,
    advance,
    end,
    /** @param {typeof shown} [expected] the rows to come, if known */
    begin(expected) {
      [shown, progress.value] = [expected ?? shown, 0];
      showRun(true, "Getting ready…");
    },
    /** @param {boolean} waiting */
    wait: (waiting) => say(waiting && running ? "Waiting for the board or a batch to finish…" : doing),
  };
}
