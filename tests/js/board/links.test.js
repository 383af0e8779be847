import assert from "node:assert/strict";
import test from "node:test";
import * as fc from "fast-check";
import { sharedPosition, shareLink } from "../../../site/board/keeping/links.js";
import { withEntry } from "../../../site/lib/position.js";
import { anyPosition, START, withMarks } from "./fakes.js";

const PAGE = "https://example.org/sudoku/";
const PLAYED = withMarks(withEntry(START, 2, 4), 3, 0b1_0010_0010);

// Version 1, as released. It must open for ever.
const GIVENS = "p=530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const LINK = `${PAGE}#ninefold=1&${GIVENS}&e=004${"0".repeat(78)}&m=00000092${"0".repeat(154)}`;

test("a version 1 link opens", () => {
  assert.deepEqual(sharedPosition(LINK), PLAYED);
  assert.equal(shareLink(PLAYED, `${PAGE}?p=1#timings`), LINK);
});

test("any position survives a link", async () => {
  const survives = (position) => assert.deepEqual(sharedPosition(shareLink(position, PAGE)), position);
  await fc.assert(fc.property(anyPosition, survives), { seed: 1 });
});

test("a link cut inside a field is refused", () => {
  for (let length = LINK.indexOf("&p="); length < LINK.length; length++) {
    if (/^&[em]=/.test(LINK.slice(length)) || /&$/.test(LINK.slice(0, length))) continue;
    assert.throws(() => sharedPosition(LINK.slice(0, length)), Error, `cut at ${length}`);
  }
});
