/** Reads a picture, and fills the card beside the board. The game changes only once a grid has been read whole. */

import { button, byId, causeOf, html, loadStyles } from "../lib/dom.js";
import { sentence } from "../lib/format.js";
import { positionOf } from "../lib/position.js";
import { cornerPicker } from "./corners.js";
import { decode } from "./pixels.js";
import { review } from "./review.js";

/** @import { Reading } from "./review.js" */

/** @param {import("../context.js").Context} context */
export async function createScanner({ backend, board }) {
  await loadStyles(new URL("scan.css", import.meta.url));
  const card = byId("scan-review");
  card.classList.add("puzzle-card");
  let task = new AbortController();

  function close() {
    task.abort();
    card.hidden = true;
    card.replaceChildren();
  }

  /** Ends whatever the card was doing. @param {HTMLElement[]} parts */
  function show(...parts) {
    card.hidden = false;
    card.replaceChildren(
      html("div", { class: "heading-row" }, html("h2", {}, "Your picture"), button("Close", close)),
      ...parts,
    );
  }

  function begin() {
    task.abort();
    task = new AbortController();
    const waits = backend.status("wheel").state !== "ready";
    const text = `Reading it${waits ? " as soon as Python has started" : ""}…`;
    show(
      html("progress", { "aria-label": "Reading the picture" }),
      html("p", { class: "small muted", "aria-live": "polite" }, text),
    );
    card.scrollIntoView({ block: "nearest" });
    return task.signal;
  }

  /** @param {unknown} error */
  const complaint = (error) =>
    html(
      "p",
      { class: "notice warning", role: "alert" },
      `The picture could not be read: ${causeOf(error)}.`,
    );

  /** @type {(picture: CanvasRenderingContext2D, above: HTMLElement[], corners?: number[][]) => void} */
  function askForCorners(picture, above, corners) {
    const picker = cornerPicker(picture.canvas, corners);
    const help = html("p", { class: "small" }, "Drag the four rings onto the corners of the grid.");
    show(
      ...above,
      help,
      picker.element,
      button("Read inside these corners", () => read(picture, begin(), picker.corners)),
    );
  }

  /**
   * What was not read whole gets no verdict. It comes to the board only for the user to finish.
   * @type {(reading: Reading, pixels: Uint8Array<ArrayBuffer>, signal: AbortSignal, adjust: HTMLElement) => void}
   */
  function offer(reading, pixels, signal, adjust) {
    const { givens, entries, rules, refusal } = reading;
    const variant = { ...rules, title: "", author: "", prose: "", warnings: [] };
    const notice = html("p", { class: "notice warning", role: "alert" }, sentence(refusal));
    function open() {
      board.load(positionOf(givens, entries, [], reading.is_classic && !refusal ? undefined : variant));
      if (refusal) board.editGiven(0);
      show(...(refusal ? [notice] : []), ...review(board, reading, pixels, signal, close), adjust);
    }
    if (!refusal) return open();
    const help = html(
      "p",
      { class: "small" },
      "Put what was read on the board, and mend it or add the rest.",
    );
    show(notice, help, html("div", { class: "cluster" }, button("Finish it in Set up", open), adjust));
  }

  /** @type {(picture: CanvasRenderingContext2D, signal: AbortSignal, corners?: number[][]) => Promise<void>} */
  async function read(picture, signal, corners) {
    const { width, height } = picture.canvas;
    const bytes = new Uint8Array(picture.getImageData(0, 0, width, height).data.buffer);
    try {
      const found = await backend.python(
        "vision.read",
        { width, height, corners },
        { bytes, signal, pinned: true },
      );
      const adjust = button("Move the corners", () => askForCorners(picture, [], found.value.corners));
      offer(found.value, found.bytes ?? new Uint8Array(), signal, adjust);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Error && error.name === "PuzzleError")
        askForCorners(picture, [complaint(error)], corners);
      else show(complaint(error));
    }
  }

  return async (/** @type {File} */ file) => {
    const signal = begin();
    await decode(file).then(
      (picture) => read(picture, signal),
      (error) => signal.aborted || show(complaint(error)),
    );
  };
}
