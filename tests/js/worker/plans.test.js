import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "../../../worker/ladder/bitmask.js";
import { batchPlan, chunkSize } from "../../../worker/plans/batch.js";
import { splitPlan, splitPuzzle } from "../../../worker/plans/split.js";
import { boards, pack, text } from "./fakes.js";

function outcomeOf(puzzles, limit, budget = Infinity) {
  const search = start(puzzles, limit);
  const cutOff = !search.run(budget);
  return { ...search.result(), nodes: search.nodes, finished: search.finished, cutOff, computeMs: 1 };
}

const piecesOf = (plan) => [...Iterator.from({ next: (value = plan.next()) => ({ value, done: !value }) })];

test("chunks that come back last to first are put in order", () => {
  const puzzles = pack(...boards(100));
  const plan = batchPlan(puzzles, 3);
  const pieces = piecesOf(plan);
  assert.ok(pieces.length > 6);
  for (const piece of pieces.toReversed()) {
    assert.equal(plan.answers().finished, 0);
    piece.accept(outcomeOf(piece.puzzles, 5));
  }
  const { solutions, counts } = outcomeOf(puzzles, 5);
  assert.deepEqual(plan.answers(), { solutions, counts, finished: 100 });
});

test("answers after a chunk that was cut off do not count as finished", () => {
  const plan = batchPlan(pack(...boards(100)), 2);
  const [first, ...rest] = piecesOf(plan);
  const partial = outcomeOf(first.puzzles, 2, 500);
  assert.ok(partial.cutOff && partial.finished > 0);
  first.accept(partial);
  for (const piece of rest) piece.accept(outcomeOf(piece.puzzles, 2));
  assert.equal(plan.answers().finished, partial.finished);
  assert.equal(plan.settled(), false);
});

test("a chunk's size follows the pace, within bounds", () => {
  assert.equal(chunkSize(1e6, 2, 0), 1024);
  assert.equal(chunkSize(1e6, 2, 5000), 16_384);
  assert.equal(chunkSize(1e6, 2, 20), 5000);
  assert.equal(chunkSize(1e6, 2, 0.001), 1);
  assert.equal(chunkSize(4000, 2, 20), 1000);
  assert.equal(chunkSize(4000, 2, 5000), 4000);
});

test("parts give the whole puzzle's answer in whichever order they come back", () => {
  for (const board of boards(150)) {
    for (const limit of [1, 2, 1000]) {
      for (const order of ["slice", "toReversed"]) {
        const plan = splitPlan(pack(board), 3, limit);
        for (const piece of piecesOf(plan)[order]()) {
          if (!plan.settled()) piece.accept(outcomeOf(piece.puzzles, limit));
        }
        const { solutions, counts } = outcomeOf(pack(board), limit);
        assert.deepEqual(plan.answers(), { solutions, counts, finished: 1 }, board);
      }
    }
  }
});

test("the first part's solution settles the answer, but a later part's must wait", () => {
  for (const [index, settles] of [true, false].entries()) {
    const plan = splitPlan(pack(".".repeat(81)), 2, 1);
    const piece = piecesOf(plan)[index];
    piece.accept(outcomeOf(piece.puzzles, 1));
    assert.equal(plan.settled(), settles);
  }
});

test("a split goes past blanks with too few candidates", () => {
  const parts = splitPuzzle(pack(".2345678".padEnd(81, ".")), 3);
  const starts = parts.map((part) => text(part.subarray(0, 10)));
  assert.deepEqual(starts.slice(0, 2), ["1234567894", "1234567895"]);
  assert.equal(starts.at(-1), "9234567818");
});
