// The form that sets up a full run.

import { ALGORITHM_LABELS, ENGINES, PLACEMENT_LABELS, RUNTIMES } from "../../../worker/engines.js";
import { causeOf, html, select } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { EMPTY_LINE } from "../../lib/grid.js";
import { bundledWorkload, pack } from "../../lib/measuring/workload.js";
import { readPacked } from "../../lib/reading.js";
import { RUNTIME_ORDER } from "../report/report.js";
import { columns, field, note } from "./parts.js";

/** @typedef {(signal: AbortSignal) => Promise<import("../runs/full.js").Choices>} Choose */

const MOST_PUZZLES = 10_000;
const LARGEST_POOL = 64;
const SOURCES = {
  easy: "Easy",
  minimal: "Minimal",
  hard: "Hard",
  board: "The board's puzzle",
  file: "A file of mine",
};
const REFERENCE = /** @type {const} */ ({ algorithm: "auto", runtime: "bare", placement: "worker" });
const GOALS = { 1: "First solution", 2: "Uniqueness" };

/** @type {(value: number, max: number) => HTMLInputElement} */
const count = (value, max) => html("input", { type: "number", min: 1, max, value, required: true });

/** @type {(legend: string, name: string, labels: Record<string, string>) => HTMLElement} */
function checkboxes(legend, name, labels) {
  const box = (value = "") => html("input", { type: "checkbox", name, value, checked: value !== "auto" });
  const boxes = Object.keys(labels).map((key) => html("label", { class: "cluster" }, box(key), labels[key]));
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: "cluster" }, ...boxes));
}

/** @type {(context: import("../../context.js").Context, onStart: (choose: Choose) => void) => HTMLElement} */
export function optionsForm({ backend, board }, onStart) {
  const source = select(SOURCES);
  const file = html("input", { type: "file", required: true });
  const size = count(32, MOST_PUZZLES);
  const goal = select(GOALS);
  const poolSize = count(Math.min(backend.poolSize, LARGEST_POOL), LARGEST_POOL);
  const fileField = field("File to time", file);
  const start = html("button", { class: "primary" }, "Start");
  const tally = note();

  function chosenEngines() {
    const data = new FormData(form);
    return RUNTIME_ORDER.flatMap((runtime) => ENGINES.filter((engine) => engine.runtime === runtime)).filter(
      (engine) => Object.entries(engine).every(([name, value]) => data.getAll(name).includes(value)),
    );
  }

  /** @param {AbortSignal} signal */
  async function chosenWorkload(signal) {
    const [limit, most] = [Number(goal.value), size.valueAsNumber];
    const chosenFile = source.value === "file" && file.files?.[0];
    if (!chosenFile && source.value !== "board") return bundledWorkload(source.value, most, limit);
    if (!chosenFile && board.position.variant) throw new Error("A full run takes only classic puzzles.");
    const name = chosenFile ? chosenFile.name : "the board";
    const puzzles = chosenFile
      ? await readPacked(backend, chosenFile, { most, signal }).catch((error) => {
          throw new Error(`${name} could not be timed. ${causeOf(error)}`);
        })
      : pack([board.position.givens].filter((givens) => givens !== EMPTY_LINE));
    if (!puzzles.length) throw new Error(`There is no puzzle to time: ${name} is empty.`);
    // The user's puzzles may have any number of solutions, so the library's own solver counts them first.
    const { counts } = await backend.solve(REFERENCE, puzzles, { limit, signal });
    return { name, puzzles, limit, counts };
  }

  function update() {
    fileField.hidden = file.disabled = source.value !== "file";
    size.disabled = source.value === "board";
    const engines = chosenEngines().length;
    start.disabled = engines === 0;
    tally.textContent = engines
      ? `${counted(engines, "engine")}, a second or two each. One too slow for these puzzles gets a lower bound.`
      : "No engine fits these choices.";
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const choices = { engines: chosenEngines(), poolSize: poolSize.valueAsNumber };
    onStart(async (signal) => ({ ...choices, workload: await chosenWorkload(signal) }));
  }

  const fields = { Workload: source, "How many": size, Goal: goal, "Pool size": poolSize };
  const runtimes = Object.fromEntries(RUNTIME_ORDER.map((runtime) => [runtime, RUNTIMES[runtime].label]));
  const form = html(
    "form",
    { class: "options stack", "aria-label": "Full run", hidden: true, onsubmit, onchange: update },
    html("div", columns(8), ...Object.entries(fields).map((each) => field(...each))),
    fileField,
    checkboxes("Algorithms", "algorithm", ALGORITHM_LABELS),
    checkboxes("Runtimes", "runtime", runtimes),
    checkboxes("Placements", "placement", PLACEMENT_LABELS),
    html("div", { class: "cluster" }, start, tally),
  );
  update();
  return form;
}
