/** A pointer's way over the board, cell by cell. */

import { geometryOf } from "../../lib/geometry.js";

/** Of a cell's width. A pointer must come this near its centre, so that a diagonal drag skips the corners. */
const REACH = 0.43;

/**
 * @typedef {object} Listener
 * @property {() => boolean} isOn
 * @property {(cell: number, carriesOn: boolean) => void} start
 * @property {(cell: number) => boolean} reach Whether the drag may go on from there. It moves the cursor.
 * @property {() => void} end
 */

/** @type {(board: import("../board.js").BoardView, listener: Listener) => void} */
export function listenForDrags(board, listener) {
  const { grid } = board.cells;
  let isDragging = false;

  /** @type {(event: PointerEvent, reach: number) => number | undefined} */
  function cellAt({ clientX, clientY }, reach) {
    const [{ left, top, width }, geometry] = [grid.getBoundingClientRect(), geometryOf(board.position)];
    const [x, y] = [clientX - left, clientY - top].map((far) => (far * geometry.width) / width - 0.5);
    const square = geometry.shown.find((cell) => {
      const [down, right] = [geometry.places[cell][0] - y, geometry.places[cell][1] - x];
      return Math.max(Math.abs(down), Math.abs(right)) <= 0.5 && Math.hypot(down, right) <= reach;
    });
    return square === undefined ? square : geometry.level(square, board.cursor);
  }

  /** A quick pointer skips cells, which a straight line fills in. @param {number} cell */
  function travel(cell) {
    const geometry = geometryOf(board.position);
    const [[row, column], to] = [geometry.places[board.cursor], geometry.places[cell]];
    const [down, right] = [to[0] - row, to[1] - column];
    const steps = Math.max(Math.abs(down), Math.abs(right));
    for (let step = 1; step < steps; step++) {
      const [rows, columns] = [down, right].map((far) => Math.round((far * step) / steps));
      const passed = geometry.cellAt(row + rows, column + columns, cell);
      if (passed !== undefined && !listener.reach(passed)) return;
    }
    listener.reach(cell);
  }

  function end() {
    if (isDragging) listener.end();
    isDragging = false;
  }

  grid.addEventListener("pointerdown", (event) => {
    // A second finger has come to zoom.
    if (!event.isPrimary) return end();
    const cell = listener.isOn() && event.button === 0 ? cellAt(event, 1) : undefined;
    isDragging = cell !== undefined;
    if (cell !== undefined) listener.start(cell, event.shiftKey);
  });
  grid.addEventListener("pointermove", (event) => {
    const cell = isDragging && event.buttons ? cellAt(event, REACH) : undefined;
    if (cell !== undefined && cell !== board.cursor) travel(cell);
  });
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
}
