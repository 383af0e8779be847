import { createBackend } from "../worker/backend.js";
import { BoardView } from "./board/board.js";
import { mountBoard } from "./board/index.js";
import { byId, causeOf, html } from "./dom.js";
import { notify } from "./notices.js";
import { keepOffline } from "./offline/register.js";

/** @import { Context } from "./context.js" */

/**
 * Each feature, by the id of its slot in index.html, as in `name: () => import("./name/index.js")`.
 * The slots are hints, new-puzzle, timings and batch.
 * @type {Record<string, () => Promise<{mount(element: HTMLElement, context: Context): unknown}>>}
 */
const FEATURES = {
  hints: () => import("./hints/index.js"),
  "new-puzzle": () => import("./new-puzzle/index.js"),
  timings: () => import("./timings/index.js"),
  batch: () => import("./batch/index.js"),
};

const HEAD_START_MS = 3000;

const backend = createBackend();
const context = { backend, board: new BoardView(), notify };
mountBoard(context);

// What the first answer needs has the network to itself. The board reports a runtime that fails.
await new Promise((proceed) => {
  backend.prepare({ runtime: "bare", placement: "main" }).then(proceed, proceed);
  setTimeout(proceed, HEAD_START_MS);
});
backend.prepare({ runtime: "wheel", placement: "worker" }).then(keepOffline, keepOffline);

for (const [id, load] of Object.entries(FEATURES)) {
  const slot = byId(id);
  load()
    .then((feature) => feature.mount(slot, context))
    .catch((error) => {
      const message = `This part of the page did not load: ${causeOf(error)}`;
      slot.append(html("p", { class: "notice danger", role: "alert" }, message));
    });
}
