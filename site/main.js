import { createBackend } from "../worker/backend.js";
import { BoardView } from "./board/board.js";
import { byId, causeOf, html } from "./dom.js";
import { notify } from "./notices.js";

/** @import { Context } from "./context.js" */

/**
 * Each feature, by the id of its slot in index.html, as in `name: () => import("./name/index.js")`.
 * The slots are hints, new-puzzle, timings and batch.
 * @type {Record<string, () => Promise<{mount(element: HTMLElement, context: Context): unknown}>>}
 */
const FEATURES = {};

/** @type {Context} */
const context = { backend: createBackend(), board: new BoardView(), notify };

for (const [id, load] of Object.entries(FEATURES)) {
  const slot = byId(id);
  load()
    .then((feature) => feature.mount(slot, context))
    .catch((error) => {
      const message = `This part of the page did not load: ${causeOf(error)}`;
      slot.append(html("p", { class: "notice danger", role: "alert" }, message));
    });
}
