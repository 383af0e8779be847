/** What a square shows of the layers behind it: a shade, the walls of the regions found so far, and small values. */

import { BLANK, SYMBOLS } from "../../lib/grid.js";

/**
 * @import { Scene } from "./cells.js"
 * @import { Geometry } from "../../lib/geometry.js"
 * @typedef {{look: string, text: string, walls?: string, spoken: string}} Badge
 */

/** @type {Record<string, number[]>} */
const SIDES = { top: [-1, 0], right: [0, 1], bottom: [1, 0], left: [0, -1] };

/**
 * A character for every cell. In a layer a given is a clue, and a lone true candidate is as good as one.
 * @type {(scene: Pick<Scene, "position" | "candidates">, geometry: Geometry, digits: string) => string[]}
 */
export function knownValues({ position, candidates }, geometry, digits) {
  const known = [...digits];
  for (const { type, cell = 0, value } of position.variant?.constraints ?? [])
    if (type === "given" && cell >= geometry.size && known[cell] === BLANK) known[cell] = SYMBOLS[value ?? 0];
  for (const { first, count, look } of candidates?.complete ? geometry.behind : []) {
    // A search does not look for every number that a region can have.
    if (look === "regions" && candidates?.count !== 1) continue;
    for (let cell = first; cell < first + count; cell++) {
      const [only, other] = geometry.digitsIn(candidates?.seen[cell] ?? 0, cell);
      if (only !== undefined && other === undefined) known[cell] = SYMBOLS[only];
    }
  }
  return known;
}

/** @type {(geometry: Geometry, square: number, known: string[], marks: ArrayLike<number>) => Badge[]} */
export function badgesOf(geometry, square, known, marks) {
  if (square >= geometry.size) return [];
  const [row, column] = geometry.places[square];
  return geometry.behind.flatMap(({ name, first, look, values }) => {
    const cell = first + square;
    const text = known[cell];
    if (text === BLANK) {
      const symbols = geometry.digitsIn(marks[cell], cell).map((value) => SYMBOLS[value]);
      const says = symbols.length > 0 && symbols.length < values.length && look !== "regions";
      return says ? { look: "marks", text: symbols.join(""), spoken: `${name} ${symbols.join(" or ")}` } : [];
    }
    const spoken = `${name} ${text}`;
    if (look === "shading") {
      const isClear = text === SYMBOLS[values[0]];
      return { look: isClear ? "clear" : "shaded", text: values.length > 2 ? text : "", spoken };
    }
    if (look !== "regions") return { look: "value", text, spoken };
    const walls = Object.keys(SIDES).filter((side) => {
      const other = geometry.cellAt(row + SIDES[side][0], column + SIDES[side][1], cell);
      return other === undefined || known[other] !== text;
    });
    return { look: "region", text, walls: walls.join(" "), spoken };
  });
}
