import * as fc from "fast-check";
import { Saves } from "../../../site/board/keeping/saves.js";
import { Tab } from "../../../site/board/keeping/tab.js";
import { geometryOf } from "../../../site/lib/geometry.js";
import { positionOf, revised } from "../../../site/lib/position.js";

export const digitsIn = (marks) => geometryOf({}).digitsIn(marks);
export const withMarks = (position, cell, marks) =>
  revised(position, { marks: position.marks.with(cell, marks) });
export const EMPTY = positionOf(".".repeat(81));

export const START = positionOf(
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
);
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const OTHER = positionOf(
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
);

const cellsOf = (value) => fc.array(value, { minLength: 81, maxLength: 81 });
const anyLine = cellsOf(fc.constantFrom(..."123456789".padEnd(27, "."))).map((cells) => cells.join(""));
export const anyPosition = fc
  .tuple(anyLine, anyLine, cellsOf(fc.nat(511)))
  .map((parts) => positionOf(...parts));

export function storageOf(items = {}) {
  const map = new Map(Object.entries(items));
  return {
    get length() {
      return map.size;
    },
    key: (index) => [...map.keys()][index],
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, text) => map.set(key, text),
    removeItem: (key) => map.delete(key),
    items: () => Object.fromEntries(map),
  };
}

function fail(error) {
  throw error;
}

export const savesIn = (localStorage, sessionStorage = storageOf(), onFailure = fail) =>
  new Saves({ localStorage, sessionStorage }, onFailure);

/** A page load. With the session storage of an earlier one, it is a reload. */
export const tabOn = (...stores) => new Tab(savesIn(...stores));

/** Every saved game, with its history. */
export function gamesIn(localStorage) {
  const saves = savesIn(localStorage);
  return saves.list().map(({ id }) => saves.read(id));
}
