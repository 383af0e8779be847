/** What is drawn over the cells: a classic grid's rules, axes, outlines and chain links. One SVG unit is a ninth of a cell. */

import { svg } from "../../lib/dom.js";
import { UNITS } from "../../lib/grid.js";

/**
 * @import { Candidate, Highlights } from "../../context.js"
 * @import { Geometry } from "../../lib/geometry.js"
 */

const CELL = 9;
const MARKS_WIDTH = 8.28;
const MARK_RADIUS = 1.5;
const AXIS_OFFSET = 1.6;

/** @param {number[]} offsets In cells. */
const rules = (offsets) => offsets.map((at) => `M${at * CELL} 0v81M0 ${at * CELL}h81`).join("");

/** @type {(geometry: Geometry, unit: number) => Element} */
function outline({ places }, unit) {
  const [[top, left], [bottom, right]] = [places[UNITS[unit][0]], places[UNITS[unit][8]]];
  const [width, height] = [(right - left + 1) * CELL, (bottom - top + 1) * CELL];
  return svg("rect", { class: "unit", x: left * CELL, y: top * CELL, width, height });
}

/** The edges between the cells and those outside them. @type {(geometry: Geometry, cells: number[]) => Element} */
function border({ places }, cells) {
  const inside = new Set(cells.map((cell) => `${places[cell]}`));
  const edges = cells.flatMap((cell) => {
    const [row, column] = places[cell];
    return [0, 1].flatMap((far) => [
      inside.has(`${row + 2 * far - 1},${column}`) ? "" : `M${column * CELL} ${(row + far) * CELL}h${CELL}`,
      inside.has(`${row},${column + 2 * far - 1}`) ? "" : `M${(column + far) * CELL} ${row * CELL}v${CELL}`,
    ]);
  });
  return svg("path", { class: "unit", d: edges.join(""), "stroke-linecap": "square" });
}

/**
 * A frame in each cell. Groups take turns at four looks, each a little further in, so that overlaps show.
 * @type {(geometry: Geometry, cells: number[], index: number) => Element[]}
 */
function frames({ places }, cells, index) {
  const look = index % 4;
  const inset = 0.3 + 0.25 * look;
  const side = CELL - 2 * inset;
  return cells.map((cell) =>
    svg("rect", {
      class: `group look-${look}`,
      x: places[cell][1] * CELL + inset,
      y: places[cell][0] * CELL + inset,
      width: side,
      height: side,
      rx: 0.8,
    }),
  );
}

/** Its x and y. @type {(geometry: Geometry, candidate: Candidate) => number[]} */
function centre(geometry, { cell, digit }) {
  const [place, key] = [geometry.places[cell], geometry.keyOf(digit)];
  return [1, 0].map(
    (axis) => (place[axis] + 0.5) * CELL + ((key[axis] + 0.5) / geometry.keysInRow - 0.5) * MARKS_WIDTH,
  );
}

/**
 * An arrow that bows to one side, so that it misses the marks in line with its ends.
 * @type {(geometry: Geometry, link: NonNullable<Highlights["links"]>[number]) => Element}
 */
function arrow(geometry, { from, to, strong }) {
  const [[x1, y1], [x2, y2]] = [centre(geometry, from), centre(geometry, to)];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bow = (from.cell === to.cell ? 3 : Math.min(4, length / 5)) / length;
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  /** @type {(endX: number, endY: number) => string} */
  const rim = (endX, endY) => {
    const share = MARK_RADIUS / Math.hypot(x - endX, y - endY);
    return `${endX + (x - endX) * share} ${endY + (y - endY) * share}`;
  };
  return svg("path", {
    class: strong ? "link" : "link weak",
    d: `M${rim(x1, y1)}Q${x} ${y} ${rim(x2, y2)}`,
    "marker-end": "url(#arrowhead)",
  });
}

/** Row and column numbers, for following a hint or a repair. @param {Geometry} geometry */
function axes({ places, size, width }) {
  /** @type {(count: number, along: string, across: string) => Element[]} */
  const numbers = (count, along, across) =>
    Array.from({ length: count }, (_, at) =>
      svg("text", { [along]: (at + 0.5) * CELL, [across]: -AXIS_OFFSET }, `${at + 1}`),
    );
  return [...numbers(width, "x", "y"), ...numbers(places[size - 1][0] + 1, "y", "x")];
}

export function createOverlay() {
  const [drawn, numbers] = [svg("g"), svg("g", { class: "axes" })];
  const element = svg(
    "svg",
    { class: "overlay", "aria-hidden": "true" },
    svg(
      "marker",
      {
        id: "arrowhead",
        viewBox: "0 0 4 4",
        refX: 3,
        refY: 2,
        markerWidth: 4,
        markerHeight: 4,
        orient: "auto",
      },
      svg("path", { d: "M0 0l4 2-4 2z" }),
    ),
    svg("path", { class: "rules", d: rules([1, 2, 4, 5, 7, 8]) }),
    svg("path", { class: "rules thick", d: rules([3, 6]) }),
    numbers,
    drawn,
  );
  /** @type {Geometry | undefined} */
  let laid;
  /** @type {(geometry: Geometry, highlights: Highlights) => void} */
  function draw(geometry, { units = [], outlined = [], groups = [], links = [] }) {
    if (geometry !== laid) {
      laid = geometry;
      element.setAttribute("viewBox", `0 0 ${CELL * geometry.width} ${CELL * geometry.height}`);
      numbers.replaceChildren(...axes(geometry));
    }
    drawn.replaceChildren(
      ...units.map((unit) => outline(geometry, unit)),
      ...outlined.map((cells) => border(geometry, cells)),
      ...groups.flatMap((cells, index) => frames(geometry, cells, index)),
      ...links.map((link) => arrow(geometry, link)),
    );
  }
  return { element, draw };
}
