// An animation driven by the main thread, and the same work done there or in a worker.

import { html } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { watchFrames } from "../../lib/measuring/page-host.js";
import { task } from "../../lib/measuring/task.js";
import { bundledWorkload } from "../../lib/measuring/workload.js";
import { card, columns } from "./parts.js";

/** @import { Backend } from "../../../worker/api/backend.js" */

const WORK_MS = 2500;
/** Long enough to see, and short enough for the page to answer a click. */
const HOLD_MS = 300;
const SWING_MS = 1800;

/**
 * Moved by script: the compositor would keep a CSS animation smooth, however busy the page.
 * @param {HTMLElement} lane
 */
function animateWhileSeen(lane) {
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  let seen = false;
  let request = 0;
  /** @param {number} now */
  function frame(now) {
    lane.style.setProperty("--along", String((1 - Math.cos((2 * Math.PI * now) / SWING_MS)) / 2));
    request = requestAnimationFrame(frame);
  }
  function update() {
    cancelAnimationFrame(request);
    if (seen && !stillness.matches) request = requestAnimationFrame(frame);
  }
  stillness.addEventListener("change", update);
  new IntersectionObserver((entries) => {
    seen = entries[entries.length - 1].isIntersecting;
    update();
  }).observe(lane);
}

/**
 * Keeps the naive solver busy for a while, and tells the longest gap between frames.
 * @type {(backend: Backend, placement: "main" | "worker", signal: AbortSignal) => Promise<string>}
 */
async function stallUnderWork(backend, placement, signal) {
  const engine = /** @type {const} */ ({ algorithm: "naive", runtime: "js", placement });
  const { puzzles } = await bundledWorkload("hard", 100, 2);
  await backend.prepare(engine);
  const over = new AbortController();
  signal.addEventListener("abort", () => over.abort());
  setTimeout(() => over.abort(), signal.aborted ? 0 : WORK_MS);
  const stopWatching = watchFrames();
  try {
    for (;;) await backend.solve(engine, puzzles, { signal: over.signal, sliceMs: HOLD_MS });
  } catch (error) {
    const stallMs = stopWatching();
    if (!over.signal.aborted) throw error;
    return `Longest stall: ${formatTime(stallMs, 2)}`;
  }
}

/** @param {Backend} backend */
export function smoothness(backend) {
  const lane = html("div", { class: "lane", "aria-hidden": "true" }, html("div", { class: "ball" }));
  animateWhileSeen(lane);
  const trials = [
    task("On the main thread", (signal) => stallUnderWork(backend, "main", signal)),
    task("In a worker", (signal) => stallUnderWork(backend, "worker", signal)),
  ].map(({ button, result }) => html("div", { class: "stack" }, button, result));
  const caption =
    "Run the naive solver for a moment and watch the dot. At 60 frames a second, smooth is 17\u00a0ms.";
  return card("What a worker is for", caption, lane, html("div", columns(8), ...trials));
}
