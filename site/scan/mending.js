/** The corrections that a review makes. Each takes a position and returns another. */

import { BLANK, withDigit } from "../lib/grid.js";
import { digitsOf, revised } from "../lib/position.js";

/**
 * @import { Position } from "../context.js"
 * @typedef {{type: string, cells: number[], value: number | null}} Cage
 * @typedef {"cage" | "wall"} Border
 */

/** @param {Position} position */
export const sideOf = ({ givens }) => Math.sqrt(givens.length);

/** @type {(position: Position, cell: number, symbol: string, isGiven: boolean) => Position} */
export const withSymbol = (position, cell, symbol, isGiven) =>
  revised(position, {
    givens: withDigit(position.givens, cell, isGiven ? symbol : BLANK),
    entries: withDigit(position.entries, cell, isGiven ? BLANK : symbol),
  });

/** @type {(position: Position, cells: number[]) => Position} */
export const withKindsSwapped = (position, cells) =>
  cells.reduce(
    (next, cell) => withSymbol(next, cell, digitsOf(position)[cell], position.givens[cell] === BLANK),
    position,
  );

/** @param {Position} position */
export const cagesOf = ({ variant }) =>
  /** @type {Cage[]} */ (variant?.constraints.filter(({ type }) => type === "cage") ?? []);

/** @type {(position: Position, cages: Cage[]) => Position} */
function withCages(position, cages) {
  const { variant } = position;
  const others = variant?.constraints.filter(({ type }) => type !== "cage") ?? [];
  return revised(position, { variant: variant && { ...variant, constraints: [...cages, ...others] } });
}

/** @type {(position: Position, cell: number, value: number) => Position} */
export const withTotal = (position, cell, value) =>
  withCages(
    position,
    cagesOf(position).map((cage) => (cage.cells.includes(cell) ? { ...cage, value } : cage)),
  );

/** @type {(position: Position, border: Border) => number[][]} */
export const areasOf = (position, border) =>
  border === "cage" ? cagesOf(position).map(({ cells }) => cells) : (position.variant?.regions ?? []);

/** Every two cells that share an edge, the earlier first. @param {number} side */
export const edgesOf = (side) =>
  [...Array(side * side).keys()].flatMap((cell) => [
    ...((cell + 1) % side ? [[cell, cell + 1]] : []),
    ...(cell + side < side * side ? [[cell, cell + side]] : []),
  ]);

/** The borders of cages or of regions. One change may not be enough to make new areas, so it keeps them all. */
export class Borders {
  /** @type {Map<string, boolean>} */
  #changed = new Map();

  /** @param {Border} kind */
  constructor(kind) {
    this.kind = kind;
  }

  /** @type {(position: Position, edge: number[]) => boolean} */
  parts(position, edge) {
    const areas = areasOf(position, this.kind);
    const [one, other] = edge.map((cell) => areas.find((area) => area.includes(cell)));
    return this.#changed.get(`${edge}`) ?? one !== other;
  }

  /** @type {(position: Position, edge: number[], parts: boolean) => Position} */
  withEdge(position, edge, parts) {
    const [side, { variant }] = [sideOf(position), position];
    this.#changed.set(`${edge}`, parts);
    const areaOf = [...position.givens].map((_, cell) => [cell]);
    for (const [a, b] of edgesOf(side).filter((each) => !this.parts(position, each))) {
      const joined = [...new Set([...areaOf[a], ...areaOf[b]])].sort((x, y) => x - y);
      for (const cell of joined) areaOf[cell] = joined;
    }
    const [old, areas] = [cagesOf(position), [...new Set(areaOf)]];
    if (this.kind === "wall") {
      const fits = variant && areas.every((area) => area.length <= side);
      return fits ? revised(position, { variant: { ...variant, regions: areas } }) : position;
    }
    const caged = new Set(old.flatMap(({ cells }) => cells));
    const cages = areas
      .filter((cells) => cells.some((cell) => caged.has(cell)))
      .map((cells) => {
        // A total stays in the cell where it is printed.
        const value = old.find((cage) => cage.value && cells.includes(cage.cells[0]))?.value ?? null;
        return { type: "cage", cells, value };
      });
    return cages.every(({ cells }) => cells.length <= side) ? withCages(position, cages) : position;
  }
}
