import assert from "node:assert/strict";
import test from "node:test";
import { filled } from "../../../site/board/input/fill.js";
import { allowedMarks, CELLS } from "../../../site/lib/grid.js";
import { digitsOf, withChange, withEntry, withErased } from "../../../site/lib/position.js";
import { digitsIn, START, withMarks } from "./fakes.js";

const allowed = (position) => CELLS.map((cell) => allowedMarks(digitsOf(position), cell));

const FILL = (_, history) => filled(history, allowed);
const hint = (position) =>
  withChange(position, { marks: allowed(position), eliminations: [{ cell: 2, digit: 1 }] });
const mark = (cell, digit) => (position) =>
  withMarks(position, cell, position.marks[cell] ^ (1 << (digit - 1)));
const enter = (cell, digit) => (position) => withEntry(position, cell, digit);
const erase = (cell) => (position) => withErased(position, cell);

// The givens allow 1, 2 and 4 in r1c3.
const CASES = {
  nothing: [[], [1, 2, 4]],
  "a hint's removal": [[hint], [2, 4]],
  "a hint's removal among marks that were filled in": [
    [FILL, hint],
    [2, 4],
  ],
  "a removal by hand, and another Fill": [
    [FILL, mark(2, 1), FILL],
    [2, 4],
  ],
  "a removal that was taken back": [
    [hint, mark(2, 1)],
    [1, 2, 4],
  ],
  "a hint, and an entry that was erased": [
    [hint, enter(10, 2), erase(10)],
    [2, 4],
  ],
  "a hint, and an entry that was written over": [
    [hint, enter(10, 2), FILL, enter(10, 7)],
    [2, 4],
  ],
  "a hint, and an entry in its cell that was erased": [
    [hint, enter(2, 2), erase(2)],
    [2, 4],
  ],
  "a hint, and erasing the cell's marks": [
    [hint, erase(2)],
    [1, 2, 4],
  ],
  "a few marks that came and went": [
    [mark(2, 2), mark(2, 4), mark(2, 4)],
    [1, 2, 4],
  ],
};

for (const [name, [moves, expected]] of Object.entries(CASES)) {
  test(`Fill after ${name}`, async () => {
    const history = [START];
    for (const move of [...moves, FILL]) history.push(await move(history.at(-1), history));
    assert.deepEqual(digitsIn(history.at(-1).marks[2]), expected);
  });
}
