import assert from "node:assert/strict";
import test from "node:test";
import * as fc from "fast-check";
import { Stroke } from "../../../site/board/setter/stroke.js";
import { geometryOf } from "../../../site/lib/geometry.js";

test("the arrows cross the gaps of a Samurai, and keep to a layer", () => {
  const grids = [
    [0, 0],
    [0, 12],
    [6, 6],
    [12, 0],
    [12, 12],
  ];
  const geometry = geometryOf({ variant: { side: 9, grids, layers: [{ name: "shade", values: [0, 1] }] } });
  assert.deepEqual([geometry.size, geometry.places.length, geometry.lowest], [369, 738, 0]);
  assert.equal(geometry.nameOf(geometry.beyond(8, [0, 1])[0]), "row 1, column 13");
  assert.equal(geometry.nameOf(geometry.beyond(369 + 8, [0, 1])[0]), "shade, row 1, column 13");
});

test("panels stand side by side, where the engine draws them", () => {
  const layers = ["a", "a_long_name", "b"].map((name) => ({ name, values: [1, 2], shape: [1, 2] }));
  const geometry = geometryOf({ variant: { side: 6, layers } });
  assert.equal(geometry.places.slice(36).join(" "), "7,0 7,1 7,3 7,4 9,0 9,1");
  assert.equal(geometry.nameOf(39), "a_long_name, row 1, column 2");
});

test("a stroke that goes back the way that it came leaves what it began with", async () => {
  const geometry = geometryOf({});
  const holds = (isArea, [first, ...rest]) => {
    const stroke = new Stroke(first, { isArea, geometry });
    for (const cell of rest) stroke.reach(cell);
    assert.deepEqual(stroke.cells, [first, ...rest]);
    for (const cell of [first, ...rest].reverse().slice(1)) stroke.reach(cell);
    assert.deepEqual(stroke.cells, [first]);
  };
  await fc.assert(fc.property(fc.boolean(), fc.uniqueArray(fc.nat(80), { minLength: 1 }), holds), {
    seed: 1,
  });
});
