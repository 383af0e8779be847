/** Fill: every candidate that would not clash, but for those that have been ruled out. */

import { geometryOf } from "../../lib/geometry.js";
import { BLANK, cellsOf, differingCells, SYMBOLS } from "../../lib/grid.js";
import { digitsOf, revised, samePuzzle } from "../../lib/position.js";

/** @import { Position } from "../../context.js" */

/** Whether every blank has marks. Only then does taking one away say that it cannot be. @param {Position} position */
const isFullyMarked = (position) =>
  [...digitsOf(position)].every(
    (digit, cell) => digit !== BLANK || position.marks[cell] || cell >= position.givens.length,
  );

/**
 * The history tells what a hint or the player has ruled out: what was missing when all the cells were last marked
 * at once, and what has been taken away since. Erasing a cell gives it a fresh start.
 * @param {Position[]} history Up to the present.
 * @param {import("../answers/genre.js").Genre["allowed"]} allowed
 */
export async function filled(history, allowed) {
  const present = history[history.length - 1];
  const [geometry, cells] = [geometryOf(present), cellsOf(present.givens)];
  const steps = history.slice(history.findLastIndex((step) => !samePuzzle(step, present)) + 1);
  const last = steps.findLastIndex(
    (step, at) =>
      cells.filter((cell) => step.marks[cell] & ~(steps[at - 1]?.marks[cell] ?? 0)).length > 1 &&
      isFullyMarked(step),
  );
  const then = last < 0 ? [] : await allowed(steps[last]);
  const ruledOut = cells.map((cell) => then[cell] & ~steps[last]?.marks[cell]);
  for (let at = Math.max(last, 0) + 1; at < steps.length; at++) {
    const [before, after] = [steps[at - 1], steps[at]];
    // An entry takes its digit from its peers' marks only for as long as it stands.
    const placed = differingCells(before.entries, after.entries)
      .filter((cell) => after.entries[cell] !== BLANK)
      .reduce((all, cell) => all | geometry.bitOf(SYMBOLS.indexOf(after.entries[cell])), 0);
    const counted = isFullyMarked(before) ? ~placed : 0;
    for (const cell of cells) {
      const isErased = before.marks[cell] && !after.marks[cell] && after.entries[cell] === BLANK;
      const taken = after.marks[cell] && before.marks[cell] & counted;
      ruledOut[cell] = isErased ? 0 : (ruledOut[cell] | taken) & ~after.marks[cell];
    }
  }
  const now = await allowed(present);
  return revised(present, {
    marks: present.marks.map((own, cell) =>
      cell < cells.length ? now[cell] & ~ruledOut[cell] || now[cell] : own,
    ),
  });
}
