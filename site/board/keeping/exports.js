/** A variant in the forms that other tools read. */

import { button, byId, causeOf } from "../../lib/dom.js";
import { saveFile } from "../../lib/downloads.js";
import { notify } from "../../lib/notices.js";
import { puzzleOf } from "../answers/study.js";
import { variantOf } from "../setter/editing.js";
import { copy } from "./copies.js";

const FORMS = { sudokupad: "SudokuPad link", fpuzzles: "f-puzzles link", json: "JSON", svg: "SVG" };

/** @param {import("../variants.js").Studio} studio */
export function mountExports({ board, study }) {
  /** @type {(form: string, name: string) => Promise<unknown>} */
  async function write(form, name) {
    const { title, author, prose, warnings, solution: stored = "" } = variantOf(board.position);
    const [{ analysis }, { givens }] = [study, board.position];
    const solution =
      analysis?.exact && analysis.count === 1 ? analysis.solutions[0].slice(0, givens.length) : "";
    const asked = study.variants.ask("write", puzzleOf(board.position), {
      form,
      title,
      author,
      prose,
      warnings,
      solution: warnings.length ? stored : solution,
    });
    const text = asked.then(({ value }) => value);
    if (form !== "svg") return copy(text, `${name} copied.`);
    saveFile(new Blob([await text], { type: "image/svg+xml" }), "puzzle.svg");
  }

  const buttons = Object.entries(FORMS).map(([form, name]) => {
    const onclick = () =>
      write(form, name).catch((error) => notify(`No ${name}: ${causeOf(error)}.`, { tone: "warning" }));
    return button(`${form === "svg" ? "Save as" : "Copy"} ${name}`, onclick, { class: "variant-only" });
  });
  byId("copy-link").after(...buttons);
}
