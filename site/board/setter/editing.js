/**
 * Changes to a variant's rules. Each returns a new position.
 *
 * @import { Clue, Layer, Puzzle } from "../../../worker/api/variants.js"
 * @import { Position, Variant } from "../../context.js"
 * @import { Geometry } from "../../lib/geometry.js"
 * @import { Tool } from "./toolbox.js"
 */
import { geometryOf } from "../../lib/geometry.js";
import { EMPTY_LINE } from "../../lib/grid.js";
import { afresh, positionOf } from "../../lib/position.js";
import { GESTURES } from "./gestures.js";

/** The list in a negative rule that each mark is an exception to. */
const EXCEPTED = /** @type {const} */ ({ difference: "dots", ratio: "dots", xv: "sums" });

const NINE_BY_NINE = { side: 9, box: [3, 3], regions: null, constraints: [], givens: EMPTY_LINE };

/** @param {Puzzle} puzzle */
export function blankVariant({ givens, ...rules } = NINE_BY_NINE) {
  return positionOf(givens, "", [], { ...rules, title: "", author: "", prose: "", warnings: [] });
}

/** @type {(position: Position) => Variant} */
export const variantOf = (position) => /** @type {Variant} */ (position.variant);

/** @type {(position: Position, changes: Partial<Variant>) => Position} Entries would hide the candidates. */
export function withRules(position, changes) {
  const fields = Object.entries({ ...variantOf(position), ...changes }).filter(
    ([, value]) => value !== undefined,
  );
  return afresh({ ...position, variant: /** @type {Variant} */ (Object.fromEntries(fields)) });
}

/** Every cell that it names. @type {(clue: Clue) => number[]} */
export function cellsIn({ cell, counter, circle, cells, other, groups, arms, lacking, clues }) {
  const named = [cell, counter, circle, cells, other, groups, arms, lacking, clues?.map(cellsIn)];
  return named.flat(2).filter((each) => typeof each === "number");
}

/** One clue in place of these, which asks for at least one of them. @type {(position: Position, places: number[]) => Position} */
export function withAnyOf(position, places) {
  const { constraints } = variantOf(position);
  const either = { type: "any_of", clues: places.map((at) => constraints[at]), text: "", look: "dots" };
  return withRules(position, {
    constraints: [...constraints.filter((_, at) => !places.includes(at)), either],
  });
}

/** @type {(position: Position, layer: Layer) => Position} */
export const withLayer = (position, layer) =>
  withRules(position, { layers: [...(variantOf(position).layers ?? []), layer] });

/** The clues on it go too. The other cells keep their numbers. @param {Position} position */
export function withoutLastLayer(position) {
  const [{ layers = [], constraints }, { planes }] = [variantOf(position), geometryOf(position)];
  return withRules(position, {
    layers: layers.length > 1 ? layers.slice(0, -1) : undefined,
    constraints: constraints.filter((clue) =>
      cellsIn(clue).every((cell) => cell < planes[layers.length].first),
    ),
  });
}

/**
 * The clue that a stroke makes, or null if it makes none yet.
 * @type {(tool: Tool, stroke: import("./stroke.js").Stroke, geometry: Geometry, old?: Clue) => Clue | null}
 */
export function drawnClue({ type, gesture, fields, starts, closing }, { cells, isClosed }, geometry, old) {
  const built = GESTURES[gesture].build(
    isClosed ? [...cells, ...cells.slice(0, closing)] : cells,
    geometry,
    old,
  );
  if (!built) return null;
  const count = built.cells?.length ?? 1;
  const unset = Object.fromEntries(fields.map(({ name, start }) => [name, start]));
  const clue = { type, ...unset, ...starts[Math.min(count, starts.length) - 1], ...old, ...built };
  for (const { name, form } of fields) {
    const each = () => Array.from({ length: count }, (_, at) => Reflect.get(clue, name)[at] ?? 1);
    if (form === "each" || name === "loop") Reflect.set(clue, name, form === "each" ? each() : isClosed);
  }
  return clue;
}

/** Whether they are in one place, where there is room for one. @type {(one: Clue, other: Clue, tool: Tool) => boolean} */
export function isSameMark(one, other, { gesture }) {
  const isDirected = gesture !== "edge" || one.type === "greater";
  const place = (/** @type {Clue} */ clue) => `${isDirected ? cellsIn(clue) : cellsIn(clue).sort()}`;
  return one.type === other.type && !GESTURES[gesture].pathOf && place(one) === place(other);
}

/** @type {(negative: Clue, clues: Clue[]) => Clue} With the marked pairs as its exceptions. */
export function exceptMarked(negative, clues) {
  const kind = negative.sums?.length ? "sums" : "dots";
  const marks = clues.filter(({ type }) => EXCEPTED[/** @type {keyof typeof EXCEPTED} */ (type)] === kind);
  return { ...negative, except: marks.map(({ cells = [] }) => cells) };
}

/** @type {(position: Position, at: number, clue: Clue | null) => Position} Replaces, appends or deletes. */
export function withClue(position, at, clue) {
  const { constraints } = variantOf(position);
  const clues = constraints.toSpliced(at, 1, ...(clue ? [clue] : []));
  const isMark = (clue ?? constraints[at]).type in EXCEPTED;
  const renewed = clues.map((each) =>
    isMark && each.type === "negative" ? exceptMarked(each, clues) : each,
  );
  return withRules(position, { constraints: renewed });
}

/** @type {(position: Position, regions: number[][], cells: number[]) => Position} They leave their old regions. */
export function withRegion(position, regions, cells) {
  const region = cells.slice(0, geometryOf(position).digits.length);
  const others = regions.map((other) => other.filter((cell) => !region.includes(cell)));
  return withRules(position, { box: null, regions: [...others.filter((other) => other.length), region] });
}
