/** The pointer's side of entry: the cells, the pad, and the tools under it. */

import { button, causeOf, keep, setText } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { SYMBOLS } from "../../lib/grid.js";
import { digitsOf, isEmpty } from "../../lib/position.js";
import { erase, fillMarks, skip, toggleMarks, write } from "./entry.js";

/** @import { BoardView } from "../board.js" */

/** @param {BoardView} board */
function mountKeys(board) {
  /** @type {typeof button} Out of the tab order, since a keyboard has these keys already. */
  const key = (label, press) => button(label, press, { tabindex: -1 });
  const keys = [...SYMBOLS].map((symbol, digit) => key(symbol, () => write(board, digit)));
  const blank = key("", () => (board.mode === "givens" ? skip : erase)(board));
  const pad = board.part("pad");

  board.onDraw(() => {
    const geometry = geometryOf(board.position);
    const { values, count, first, look } = geometry.planeOf(board.cursor);
    const placed = digitsOf(board.position).slice(0, count);
    keep(pad, [...values.map((digit) => keys[digit]), blank]);
    pad.classList.toggle("long", values.length !== 9);
    // On other boards, the digits need not all come equally often.
    const isEven = !first && count === values.length ** 2 && board.position.variant?.houses !== false;
    for (const [at, digit] of values.entries()) {
      const isShade = look === "shading" && values.length === 2;
      const label = isShade ? ["Unshaded", "Shaded"][at] : geometry.symbols[digit];
      setText(keys[digit], label);
      keys[digit].classList.toggle("word", isShade);
      keys[digit].classList.toggle("spent", isEven && placed.split(SYMBOLS[digit]).length > values.length);
    }
    const isZero = board.mode === "givens" && Boolean(board.genre?.setter?.hasTool);
    setText(blank, isZero ? "0" : board.mode === "givens" ? "Blank" : "Erase");
    blank.classList.toggle("word", !isZero);

    pad.dataset.mode = board.mode;
  });
}

/** @param {BoardView} board */
function mountTools(board) {
  const { tab } = board;
  /** @type {Record<string, {run(): void, pressed?(): boolean, enabled?(): boolean}>} */
  const tools = {
    "mode-givens": { run: () => board.setMode("givens"), pressed: () => board.mode === "givens" },
    "mode-entries": {
      run: () => board.setMode("entries"),
      pressed: () => board.mode !== "givens",
    },
    marks: { run: () => toggleMarks(board), pressed: () => board.mode === "marks" },
    "fill-marks": {
      run: () =>
        fillMarks(board).catch((error) => board.notify(`No marks: ${causeOf(error)}.`, { tone: "warning" })),
      enabled: () => !isEmpty(board.position),
    },
    undo: { run: () => board.undo(), enabled: () => tab.canUndo },
    redo: { run: () => board.redo(), enabled: () => tab.canRedo },
  };
  for (const [id, { run, pressed, enabled }] of Object.entries(tools)) {
    const tool = board.root.getElementById(id);
    if (!tool) continue;
    tool.addEventListener("click", () => enabled?.() === false || run());
    board.onDraw(() => {
      if (pressed) tool.setAttribute("aria-pressed", `${pressed()}`);
      // Not `disabled`, which would drop the keyboard's focus after the last Undo.
      if (enabled) tool.setAttribute("aria-disabled", `${!enabled()}`);
    });
  }
}

/** @param {BoardView} board */
export function mountPad(board) {
  mountKeys(board);
  mountTools(board);
  for (const type of ["focusin", "click"]) {
    board.frame.addEventListener(type, ({ target }) => {
      if (!(target instanceof HTMLElement && target.dataset.cell)) return;
      const cell = geometryOf(board.position).level(Number(target.dataset.cell), board.cursor);
      if (type === "click" || cell !== board.cursor) board.moveTo(cell);
    });
  }
  // A click on a key or a tool leaves the keyboard on the board.
  board.part("controls").addEventListener("mousedown", (event) => {
    event.preventDefault();
    board.focus();
  });
}
