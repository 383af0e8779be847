import assert from "node:assert/strict";
import test from "node:test";
import { positionOf, withChange } from "../../../site/lib/position.js";
import { clashesIn } from "../../../worker/clashes.js";
import { digitsIn } from "./fakes.js";

const START = positionOf("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");

test("an elimination from a cell without marks leaves its other candidates", () => {
  const { marks } = withChange(START, { eliminations: [{ cell: 2, digit: 1 }] });
  assert.deepEqual(digitsIn(marks[2]), [2, 4]);
});

test("a placement leaves the marks of its peers only, and never replaces a given", () => {
  const placements = [2, 0].map((cell) => ({ cell, digit: 4 }));
  const { givens, entries, marks } = withChange(START, { marks: Array(81).fill(0b1001), placements });
  assert.deepEqual([givens, entries], [START.givens, "..4".padEnd(81, ".")]);
  assert.deepEqual([marks[2], marks[3], marks[40]].map(digitsIn), [[], [1], [1, 4]]);
});

test("a clash names every unit that it is in", () => {
  assert.deepEqual(clashesIn("5.5".padEnd(81, ".")), [
    { unit: 0, digit: 5, cells: [0, 2] },
    { unit: 18, digit: 5, cells: [0, 2] },
  ]);
});
