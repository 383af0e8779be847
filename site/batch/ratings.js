/** Rates a batch's proper classic puzzles across the pool, and draws how the ratings are spread. */

import { html } from "../lib/dom.js";
import { counted, formatCount } from "../lib/format.js";

/**
 * @import { Backend } from "../../worker/api/backend.js"
 * @import { Results } from "./results.js"
 */

/** A worker cannot be interrupted, so it is given about this much at a time. */
const TURN_MS = 100;
const MOST_AT_ONCE = 2048;

/** @type {(backend: Backend, results: Results, signal: AbortSignal, onProgress: () => void) => Promise<void>} */
export async function rateAll(backend, results, signal, onProgress) {
  const waiting = results.unrated();
  async function work() {
    for (let size = 4; ; ) {
      const taken = Array.from({ length: size }).flatMap(() => waiting.next().value ?? []);
      if (!taken.length) return;
      const began = performance.now();
      const { value } = await backend.python(
        "techniques.rate_all",
        { puzzles: taken.map(({ puzzle }) => puzzle) },
        { signal },
      );
      for (const [place, { keep }] of taken.entries()) keep(value[place]);
      size = Math.min(Math.ceil(size * Math.min(2, TURN_MS / (performance.now() - began))), MOST_AT_ONCE);
      onProgress();
    }
  }
  // Python gets a worker for each, once the first is seen to be busy.
  await Promise.all(Array.from({ length: backend.poolSize }, work));
}

/** @param {Results} results */
export function histogram({ ratings, rated }) {
  /** @type {number[]} By whole points. */
  const bins = [];
  for (const { value, count } of ratings) bins[Math.floor(value)] = (bins[Math.floor(value)] ?? 0) + count;
  const counts = Array.from(bins, (count) => count ?? 0);
  const rows = [...counts.entries()].slice(counts.findIndex(Boolean)).map(([points, count]) => {
    const bar = html("div", { class: "batch-bar" });
    bar.style.width = `${(100 * count) / Math.max(...counts)}%`;
    const range = html("th", { scope: "row" }, `${points}.0 to ${points}.9`);
    return html("tr", {}, range, html("td", { class: "number" }, formatCount(count)), html("td", {}, bar));
  });
  const caption = html("caption", {}, `Ratings of ${counted(rated, "puzzle")}`);
  return html("table", { class: "batch-histogram" }, caption, html("tbody", {}, ...rows));
}
