// The Timings panel: one run at a time, beginning with a quick one on load.

import { causeOf, html, loadStyles } from "../lib/dom.js";
import { pageHost } from "../lib/measuring/page-host.js";
import { finishedText } from "./analysis/sentences.js";
import { mountPanel } from "./panel.js";
import { quickRows, quickRun } from "./runs/quick.js";

/** @import { Report } from "./report/report.js" */

const ON_LOAD = "ninefold.timings.on-load";

/** @type {(element: HTMLElement, context: import("../context.js").Context) => Promise<void>} */
export async function mount(element, context) {
  await Promise.all(["timings.css", "bars.css"].map((name) => loadStyles(new URL(name, import.meta.url))));
  const { backend } = context;
  const host = pageHost(
    () => backend.busy,
    (waiting) => panel.wait(waiting),
  );
  /** @type {import("./runs/run.js").Lab} */
  const lab = { backend, host, startups: new Map(), jobs: {} };
  let cancel = () => {};

  /** @type {(run: (controls: import("./runs/run.js").Controls) => Promise<Report>, expected?: Parameters<typeof panel.begin>[0]) => Promise<void>} */
  async function start(run, expected) {
    cancel();
    const controller = new AbortController();
    const { signal } = controller;
    /** @type {Report | undefined} */
    let latest;
    /** The panel is freed at once: the run may be waiting for a download that cannot be called off. */
    function stop(fault = "") {
      if (signal.aborted) return;
      controller.abort();
      const left = latest ? "These figures are partial." : "The run did not start.";
      panel.end(structuredClone(latest), `${fault ? "Stopped by an error" : "Cancelled"}. ${left}`, fault);
    }
    cancel = stop;
    panel.begin(expected);
    try {
      const report = await run({
        signal,
        onProgress(report, doing, fraction) {
          latest = report;
          panel.advance(report, doing, fraction);
        },
      });
      signal.throwIfAborted();
      controller.abort();
      panel.end({ ...report, finished: true }, finishedText(report));
    } catch (error) {
      stop(causeOf(error));
    }
  }

  const quick = () =>
    start((controls) => quickRun(lab, controls), { rows: quickRows(backend), workload: "the easy set" });
  const panel = mountPanel(element, context, lab, {
    quick,
    full: (choose) =>
      start(async (controls) => {
        const [{ fullRun }, choices] = await Promise.all([import("./runs/full.js"), choose(controls.signal)]);
        return fullRun(lab, controls, choices);
      }),
    cancel: () => cancel(),
  });

  const onLoad = html("input", { type: "checkbox", checked: true });
  panel.footer.append(html("label", { class: "cluster small" }, onLoad, "Run when the page opens"));
  try {
    onLoad.checked = localStorage.getItem(ON_LOAD) !== "off";
    onLoad.onchange = () => localStorage.setItem(ON_LOAD, onLoad.checked ? "on" : "off");
  } catch {
    onLoad.disabled = true; // The browser blocks storage.
  }
  if (onLoad.checked) await quick();
  else panel.end(undefined, "Nothing has been timed yet.");
}
