/** "New puzzle": makes one to order on this device, or a sheet of them to print. */

import { generate } from "../../worker/api/index.js";
import { causeOf, html, loadStyles } from "../lib/dom.js";
import { showHardestStep } from "../lib/hardest-step.js";
import { positionOf } from "../lib/position.js";
import { showSheet } from "./sheet.js";
import { createWishes } from "./wishes.js";

/**
 * @import { Context, Position } from "../context.js"
 *
 * @typedef {object} Made
 * @property {Pick<Position, "givens" | "variant">} position
 * @property {import("../../worker/api/index.js").Rating | null} rating Unless it takes too long.
 * @property {string} text A line of a file.
 * @property {string} drawing SVG, as is the `answer`.
 * @property {string} answer
 * @property {string[]} rules
 */

const ON_A_SHEET = 6;

/** @type {(element: HTMLElement, context: Context) => Promise<void>} */
export async function mount(element, { backend, board }) {
  await loadStyles(new URL("new-puzzle.css", import.meta.url));
  const wishes = createWishes(backend);
  const remark = html("div", { class: "new-puzzle-remark small muted", "aria-live": "polite" });
  const kept = html("div", { class: "kept-sheet" });
  let request = new AbortController();
  /** The puzzle that the remark is about. */
  let described = board.position;

  function cancel() {
    request.abort();
    remark.replaceChildren();
  }

  /** @type {(count: number, signal: AbortSignal) => Promise<Made[]>} */
  async function make(count, signal) {
    const text = html(
      "p",
      {},
      backend.status("wheel").state === "ready" ? "Making it…" : "Loading the generator…",
    );
    const progress = html("span", { "aria-hidden": "true" });
    remark.replaceChildren(
      text,
      progress,
      html("button", { type: "button", class: "quiet", onclick: cancel }, "Stop"),
    );
    const began = performance.now();
    /** @param {number} done */
    function onProgress(done) {
      const seconds = Math.floor((performance.now() - began) / 1000);
      if (seconds) progress.textContent = `${done} of ${count} after ${seconds} s`;
    }
    const puzzles = await generate(count, { ...wishes.read(), signal, onProgress });
    const replies = puzzles.map((puzzle) =>
      backend.python("setting.presented", { puzzle, drawn: count > 1 }, { signal }),
    );
    return (await Promise.all(replies)).map(({ value }) => value);
  }

  /** @type {(count: number, use: (made: Made[]) => void) => Promise<void>} */
  async function order(count, use) {
    request.abort();
    request = new AbortController();
    const { signal } = request;
    try {
      use(await make(count, signal));
    } catch (error) {
      if (signal.aborted) return;
      const message = `No puzzle was made: ${causeOf(error)}`;
      remark.replaceChildren(html("p", { class: "notice danger", role: "alert" }, message));
    }
  }

  /** @param {Made} made */
  function play({ position: { givens, variant }, rating }) {
    board.load(variant ? positionOf(givens, undefined, [], variant) : givens);
    cancel();
    described = board.position;
    if (!rating) return;
    remark.replaceChildren(
      html("p", {}, `Rated ${rating.value.toFixed(1)}. Its hardest step: ${rating.technique}.`),
      html("button", { type: "button", class: "quiet", onclick: showHardestStep }, "Show that step"),
    );
  }

  /** @param {Made[]} made */
  function keep(made) {
    remark.replaceChildren();
    showSheet(kept, made, play);
  }

  // A puzzle that is still on its way must not replace one that the player has chosen since.
  board.subscribe((position) => {
    if (position.givens === described.givens && position.variant === described.variant) return;
    described = position;
    cancel();
  });

  const one = html(
    "button",
    { type: "button", onclick: () => order(1, ([made]) => play(made)) },
    "New puzzle",
  );
  wishes.fold.append(
    html("button", { type: "button", onclick: () => order(ON_A_SHEET, keep) }, "Print a sheet of six"),
  );
  element.append(
    html("div", {}, html("div", { class: "new-puzzle" }, ...wishes.choices, one), remark, wishes.fold, kept),
  );
}
