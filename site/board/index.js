/** Wires the board to its input, its storage and its answers. The build bundles the folder into this file. */

import { byId } from "../lib/dom.js";
import { EMPTY_LINE } from "../lib/grid.js";
import { mountVerdict } from "./answers/verdict.js";
import { mountGenres } from "./genres.js";
import { takeEarlyInput } from "./input/early.js";
import { mountExamples } from "./input/examples.js";
import { mountKeyboard } from "./input/keyboard.js";
import { mountPad } from "./input/pad.js";
import { mountPaste } from "./input/paste.js";
import { mountAddress } from "./keeping/address.js";
import { mountCopies } from "./keeping/copies.js";
import { mountPrint } from "./keeping/print.js";
import { mountShelf } from "./keeping/shelf.js";
import { mountStorage } from "./keeping/storage.js";

export { BoardView } from "./board.js";

/** @param {import("../context.js").Context & {board: import("./board.js").BoardView}} context */
export function mountBoard(context) {
  const { backend, board } = context;
  mountPad(board);
  mountKeyboard(board);
  mountPaste(context);
  const openExample = mountExamples(board);
  for (const id of ["clear", "type-own"]) {
    byId(id).addEventListener("click", () => {
      board.load(EMPTY_LINE);
      board.focus();
    });
  }
  board.onDraw(() => {
    byId("type-own").hidden = !board.game.isExample;
    board.cells.grid.setAttribute("aria-readonly", `${board.previewing}`);
    byId("preview-bar").hidden = !board.previewing;
    byId("controls").inert = board.previewing;
  });
  byId("end-preview").addEventListener("click", () => {
    board.endPreview();
    board.focus();
  });

  mountStorage(board);
  mountShelf(board);
  const opening = mountAddress(context);
  mountCopies(board);
  mountPrint(board);

  const inquiry = mountVerdict(board, () => openExample("easy"));
  const hasGenre = mountGenres({ backend, board, inquiry });
  opening.then(hasGenre).then(takeEarlyInput());
}
