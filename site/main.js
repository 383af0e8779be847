import { sharedBackend } from "../worker/api/backend.js";
import { BoardView, mountBoard } from "./board/index.js";
import { listenForFiles } from "./lib/arrivals.js";
import { byId, causeOf, html } from "./lib/dom.js";
import { notify } from "./lib/notices.js";
import { dropStraySecondPresses } from "./lib/second-press.js";
import { keepOffline } from "./offline/register.js";

/** @import { Context } from "./context.js" */

/**
 * Each feature, by the id of its slot in index.html, as in `name: () => import("./name/index.js")`.
 * The slots are hints, new-puzzle, scan, timings and batch.
 * @type {Record<string, () => Promise<{mount(element: HTMLElement, context: Context): unknown}>>}
 */
const FEATURES = {
  hints: () => import("./hints/index.js"),
  "new-puzzle": () => import("./new-puzzle/index.js"),
  scan: () => import("./scan/index.js"),
  timings: () => import("./timings/index.js"),
  batch: () => import("./batch/index.js"),
};

const HEAD_START_MS = 3000;
const OFFLINE_DELAY_MS = 8000;

/** @type {(promises: Promise<unknown>[], ms: number) => Promise<unknown>} */
const settledOrLate = (promises, ms) =>
  Promise.race([Promise.allSettled(promises), new Promise((resolve) => setTimeout(resolve, ms))]);

/** @type {(id: string, context: Context) => Promise<void>} */
async function mountFeature(id, context) {
  try {
    await (await FEATURES[id]()).mount(byId(id), context);
  } catch (error) {
    const message = `This part of the page did not load: ${causeOf(error)}`;
    byId(id).append(html("p", { class: "notice danger", role: "alert" }, message));
  }
}

const backend = sharedBackend();
/** Exported for benchmarks and tests. */
export const board = new BoardView();
const context = { backend, board, notify };
dropStraySecondPresses();
listenForFiles();
mountBoard(context);

// What the first answer needs has the network to itself. The board reports a runtime that fails.
await settledOrLate([backend.prepare({ runtime: "bare", placement: "main" })], HEAD_START_MS);
const mounting = Object.keys(FEATURES).map((id) => mountFeature(id, context));
await Promise.allSettled([backend.prepare({ runtime: "wheel", placement: "worker" })]);

// Copying the site would disturb the first timings.
await settledOrLate(mounting, OFFLINE_DELAY_MS);
keepOffline();
