import { download } from "../../../worker/runtimes/download.js";
import { button, byId, causeOf } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";

const SETS = { easy: "Easy", minimal: "Minimal", hard: "Hard" };

/** @param {unknown} error */
const warn = (error) => notify(`The examples did not load: ${causeOf(error)}`, { tone: "warning" });

/** @type {(name: string) => Promise<string[][]>} A line and, among the classics, a name. */
async function fetchSet(name) {
  const rows = (await (await download(`puzzles/${name}.txt`)).text()).trim().split(/\r?\n/);
  return rows.map((row) => row.split("\t"));
}

/**
 * @param {import("../../context.js").Board} board
 * @returns {(name: string) => unknown} Puts a puzzle from that set on the board, at random.
 */
export function mountExamples(board) {
  /** @param {string} name */
  const open = (name) =>
    fetchSet(name)
      .then((rows) => board.load(rows[Math.floor(Math.random() * rows.length)][0]))
      .catch(warn);

  const chips = byId("examples");
  for (const [name, label] of Object.entries(SETS)) chips.append(button(label, () => open(name)));
  fetchSet("classics").then((rows) => {
    for (const [line, name] of rows) chips.append(button(name, () => board.load(line)));
  }, warn);
  return open;
}
