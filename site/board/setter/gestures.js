/**
 * How a drag becomes a clue's cells. Each class of clue names its gesture, in _clues/looks.py.
 *
 * @import { Clue } from "../../../worker/api/variants.js"
 * @import { Geometry } from "../../lib/geometry.js"
 *
 * @typedef {object} Gesture
 * @property {string} group Of the tools that have it.
 * @property {string} help
 * @property {(path: number[], geometry: Geometry, old?: Clue) => Partial<Clue> | null} build Null if the path is not yet one.
 * @property {(clue: Clue, geometry: Geometry) => number[]} [pathOf] For a clue that a later drag can carry on.
 * @property {boolean} [isArea] The order of its cells does not matter.
 * @property {boolean} [addsToSelected] Each drag adds a part to the selected clue.
 * @property {boolean} [needsRegions] That the solver must find.
 */

const [CELLS, LINES, EDGES, OUTSIDE] = ["Cages and cells", "Lines", "Between two cells", "Outside the grid"];
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));

/** From a cell, as far as the first gap. @type {(geometry: Geometry, cell: number, way: number[]) => number[]} */
function ray(geometry, cell, way) {
  const [row, column] = geometry.places[cell];
  const next = geometry.cellAt(row + way[0], column + way[1], cell);
  return next === undefined ? [cell] : [cell, ...ray(geometry, next, way)];
}

/** @type {(path: number[], geometry: Geometry) => number[]} Down and right. */
function reachOf(path, { places }) {
  const [from, to] = [places[path[0]], places[path[path.length - 1]]];
  return [to[0] - from[0], to[1] - from[1]];
}

/** The straight line through a drag, from edge to edge. @type {(isWanted: (down: number, right: number) => boolean) => Gesture["build"]} */
const along = (isWanted) => (path, geometry) => {
  const [down, right] = reachOf(path, geometry);
  if (!isWanted(down, right)) return null;
  const [back, onward] = [-1, 1].map((sign) =>
    ray(geometry, path[0], [sign * Math.sign(down), sign * Math.sign(right)]),
  );
  return { cells: [...back.slice(1).reverse(), ...onward] };
};

/** @param {Geometry} geometry */
export const regionsIn = (geometry) => geometry.behind.find(({ look }) => look === "regions");

/** @type {(cell: number, geometry: Geometry) => number} */
const labelOf = (cell, geometry) => geometry.level(geometry.frontOf(cell), regionsIn(geometry)?.first ?? 0);

/** From the far end of its circle to its tip. @type {(clue: Clue, geometry: Geometry) => number[]} */
export function arrowPath({ circle = [], cells = [] }, geometry) {
  const distance = (/** @type {number} */ cell) => Math.hypot(...reachOf([cell, cells[0]], geometry));
  return [...circle.toSorted((one, other) => distance(other) - distance(one)), ...cells];
}

/** A pill is read from the left or from the top. @type {(path: number[], pill: number) => Partial<Clue> | null} */
export const arrowOn = (path, pill) =>
  path.length > pill ? { circle: path.slice(0, pill).sort((a, b) => a - b), cells: path.slice(pill) } : null;

/** Without the cells that a loop repeats. @param {Clue} clue */
const cellsOf = ({ cells = [] }) => [...new Set(cells)];

/** @type {(least: number) => Gesture} */
const line = (least) => ({
  group: LINES,
  help: "Drag along it.",
  build: (cells) => (cells.length >= least ? { cells } : null),
  pathOf: cellsOf,
});

/** @type {Record<string, Gesture>} */
export const GESTURES = {
  area: {
    group: CELLS,
    help: "Drag over its cells.",
    build: (cells) => ({ cells }),
    pathOf: cellsOf,
    isArea: true,
  },
  line: line(2),
  longLine: line(3),
  arrow: {
    group: LINES,
    help: "Drag from the circle to the tip. For a pill, type how many cells it has.",
    build: (path, _, old) => arrowOn(path, old?.circle?.length ?? 1),
    pathOf: arrowPath,
  },
  counter: {
    group: CELLS,
    help: "Drag from the cell that counts, over those that it counts.",
    build: ([counter, ...cells]) => (cells.length ? { counter, cells } : null),
    pathOf: ({ counter = 0, cells = [] }) => [counter, ...cells],
  },
  groups: {
    group: CELLS,
    help: "Drag over each of its groups in turn.",
    build: (path, _, old) => ({ groups: [...(old?.groups ?? []), path] }),
    isArea: true,
    addsToSelected: true,
  },
  whole: {
    group: CELLS,
    help: "Tap the grid, or a layer, for all of its cells.",
    build([cell], geometry) {
      const { first, count } = geometry.planeOf(cell);
      return { cells: Array.from({ length: count }, (_, at) => first + at) };
    },
  },
  around: {
    group: CELLS,
    help: "Tap the cell that counts.",
    build([cell], geometry) {
      const label = labelOf(cell, geometry);
      const others = AROUND.flatMap((way) =>
        way.some(Boolean) ? ray(geometry, label, way).slice(1, 2) : [],
      );
      return { counter: geometry.frontOf(cell), cells: [label, ...others] };
    },
    needsRegions: true,
  },
  arms: {
    group: CELLS,
    help: "Drag from the cell that counts, each way that it points.",
    build(path, geometry, old) {
      const [way, counter] = [reachOf(path, geometry).map(Math.sign), geometry.frontOf(path[0])];
      if (!way[0] === !way[1]) return null;
      const arm = ray(geometry, labelOf(counter, geometry), way);
      return { counter, arms: [...(old?.arms ?? []).filter((other) => other[1] !== arm[1]), arm] };
    },
    pathOf: ({ counter = 0 }) => [counter],
    needsRegions: true,
  },
  corner: {
    group: CELLS,
    help: "Tap the top left of its four cells.",
    build([cell], geometry) {
      const [row, column] = geometry.places[cell];
      const squares = [0, 1, 2, 3].map((back) =>
        [0, 1, 2, 3].flatMap(
          (at) => geometry.cellAt(row - (back >> 1) + (at >> 1), column - (back & 1) + (at & 1), cell) ?? [],
        ),
      );
      const cells = squares.find(({ length }) => length === 4);
      return cells ? { cells } : null;
    },
  },
  copy: {
    group: CELLS,
    help: "Drag from a cell to its clone.",
    build: (path) => (path.length > 1 ? { cells: path.slice(0, 1), other: path.slice(-1) } : null),
  },
  edge: {
    group: EDGES,
    help: "Drag from one cell to its neighbour.",
    build: (path) => (path.length > 1 ? { cells: path.slice(0, 2) } : null),
  },
  inward: {
    group: OUTSIDE,
    help: "Drag along a row or column, away from the clue.",
    build: along((down, right) => !down !== !right),
  },
  slant: {
    group: OUTSIDE,
    help: "Drag along a diagonal, away from the clue.",
    build: along((down, right) => down !== 0 && Math.abs(down) === Math.abs(right)),
  },
};
