/** The ways a batch comes in: picked, dropped anywhere on the page, pasted or typed. */

import { download } from "../../worker/runtimes/download.js";
import { receiveFiles, routeFiles } from "../lib/arrivals.js";
import { button, html } from "../lib/dom.js";

const PASTED = "Pasted text";
/** A text area freezes the page while it lays out much more than this. */
const LONGEST_SHOWN = 50_000;

/**
 * @param {(file: Blob, name: string) => void} start
 * @param {(error: unknown) => void} fail
 */
export function createIntake(start, fail) {
  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.trim() || (event.target === field && text.length <= LONGEST_SHOWN)) return;
    start(new Blob([text]), PASTED);
    event.preventDefault();
  }

  async function startSample() {
    start(await (await download("puzzles/hard.txt")).blob(), "Sample of hard puzzles");
  }

  const startText = () => (field.value.trim() ? start(new Blob([field.value]), PASTED) : field.focus());
  const picker = html("input", {
    type: "file",
    hidden: true,
    "aria-label": "File of puzzles",
    onchange() {
      routeFiles(picker.files);
      picker.value = "";
    },
  });
  const field = html("textarea", {
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "Puzzles for a batch",
    placeholder: "Or paste puzzles here",
    oninput: (/** @type {InputEvent} */ event) => event.inputType === "insertFromPaste" && startText(),
  });
  const element = html(
    "div",
    { class: "card batch-intake", onpaste },
    html(
      "div",
      { class: "batch-drop" },
      html("strong", {}, "Drop a file anywhere on the page"),
      html("span", { class: "muted small" }, "Lines, grids, CSV, JSON, .sdk, .sdm, OpenSudoku or links"),
      html(
        "div",
        { class: "cluster" },
        button("Choose a file", () => picker.click(), { class: "primary" }),
        button("Try a sample", () => startSample().catch(fail)),
      ),
      picker,
    ),
    html("div", { class: "batch-text" }, field, button("Start the batch", startText)),
  );

  /** @param {DragEvent} event */
  function hover(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    element.classList.toggle("batch-hover", event.type === "dragover");
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, hover);
  receiveFiles("text", (file) => {
    start(file, file.name);
    element.scrollIntoView();
  });
  return element;
}
