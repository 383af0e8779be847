/** A small dialog beside the cell that was tapped. */

import { html } from "../lib/dom.js";

const GAP = 6;

/**
 * @param {DOMRect} beside
 * @param {HTMLElement[]} rows
 */
export function openChooser(beside, rows) {
  const list = html("ul", { class: "scan-doubts" }, ...rows);
  const dialog = html("dialog", { class: "scan-chooser", "aria-label": "What is here?" }, list);
  // Its backdrop counts as the dialog itself, which the list covers.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  // The board's own keys must not reach it from here.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  const { width, height } = dialog.getBoundingClientRect();
  const left = Math.min(
    beside.x + (beside.width - width) / 2,
    document.documentElement.clientWidth - width - GAP,
  );
  const top = beside.bottom + GAP + height < innerHeight ? beside.bottom + GAP : beside.top - GAP - height;
  Object.assign(dialog.style, { left: `${Math.max(GAP, left)}px`, top: `${Math.max(GAP, top)}px` });
  return dialog;
}
