/** Where a puzzle's cells lie, and which values they take. Cells are numbered as in _board/board.py. */

import { SYMBOLS } from "./grid.js";

/**
 * @import { Layer } from "../../worker/api/variants.js"
 * @import { Variant } from "../context.js"
 * @typedef {[row: number, column: number]} Place
 * @typedef {Pick<Variant, "side" | "shape" | "digits" | "grids" | "layers" | "alphabet">} Plan
 * @typedef {Layer & {first: number, count: number}} Plane The grid's cells, with "" as its name, or a layer's.
 */

/** As in _drawing/sheet.py. */
const LETTERS_TO_A_CELL = 5;

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** @type {(count: number, width: number, corner: number[]) => Place[]} */
const block = (count, width, [top, left]) =>
  upTo(count).map((at) => [top + Math.floor(at / width), left + (at % width)]);

/** @type {(places: Place[], axis: number) => number} */
const extent = (places, axis) => Math.max(...places.map((place) => place[axis])) + 1;

export class Geometry {
  /** @type {Map<string, number>} */
  #shownAt;

  /** @param {Plan} plan */
  constructor({ side = 9, shape = [side, side], digits, grids = [[0, 0]], layers = [], alphabet }) {
    const covered = grids.flatMap((corner) => block(shape[0] * shape[1], shape[1], corner));
    const grid = [...new Map(covered.map((place) => [`${place}`, place])).values()];
    grid.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
    /** How many cells there are, without the layers'. */
    this.size = grid.length;
    this.digits = digits ?? upTo(Math.max(...shape)).map((at) => at + 1);
    /** By value, the character that shows a digit. Positions keep SYMBOLS, as do puzzles with layers. */
    this.symbols = [...SYMBOLS].map(
      (symbol, digit) => (!layers.length && alphabet?.[this.digits.indexOf(digit)]) || symbol,
    );
    /** Where each cell is drawn. A layer lies behind the grid or, if it has a shape, in a panel below. */
    this.places = [...grid];
    /** @type {Plane[]} */
    this.planes = [{ name: "", values: this.digits, look: "digits", first: 0, count: this.size }];
    let [top, left] = [0, Infinity];
    for (const layer of layers) {
      const { shape: apart } = layer;
      const [count, width] = Array.isArray(apart)
        ? [apart[0] * apart[1], apart[1]]
        : [apart, extent(grid, 1)];
      let places = grid;
      if (count) {
        // Panels stand side by side while they and their names fit, as in the engine's drawing.
        const room = Math.max(Math.min(count, width), Math.ceil(layer.name.length / LETTERS_TO_A_CELL));
        if (left + room > extent(grid, 1)) [top, left] = [extent(this.places, 0) + 1, 0];
        places = block(count, width, [top, left]);
        left += room + 1;
      }
      this.planes.push({ ...layer, first: this.places.length, count: places.length });
      this.places.push(...places);
    }
    this.height = extent(this.places, 0);
    this.width = extent(this.places, 1);
    /** The layers that have a cell behind each of the grid's. */
    this.behind = this.planes.filter(({ first, shape }) => first && !shape);
    /** The cells that have a square of their own. */
    this.shown = upTo(this.places.length).filter((cell) => this.frontOf(cell) === cell);
    this.lowest = this.planes.some(({ values }) => values.includes(0)) ? 0 : 1;
    /** Marks lie in a cell as keys on a pad. */
    this.keysInRow = Math.ceil(Math.sqrt(this.digits.length));
    this.#shownAt = new Map(this.shown.map((cell) => [`${this.places[cell]}`, cell]));
  }

  /** @param {number} cell */
  planeOf(cell) {
    return this.planes.findLast(({ first }) => first <= cell) ?? this.planes[0];
  }

  /** The cell in whose square this one is shown. @param {number} cell */
  frontOf(cell) {
    const { first, shape } = this.planeOf(cell);
    return shape ? cell : cell - first;
  }

  /** The cell in a square that is as far behind the grid as `like`. @type {(square: number, like: number) => number} */
  level(square, like) {
    return square < this.size ? square + like - this.frontOf(like) : square;
  }

  /** Undefined in a gap, and past the edge. @type {(row: number, column: number, like?: number) => number | undefined} */
  cellAt(row, column, like = 0) {
    const square = this.#shownAt.get(`${row},${column}`);
    return square === undefined ? square : this.level(square, like);
  }

  /** The cells that lie one way from `cell`, nearest first and across any gap. @type {(cell: number, way: number[]) => number[]} */
  beyond(cell, [down, right]) {
    const [row, column] = this.places[cell];
    return upTo(Math.max(this.height, this.width)).flatMap(
      (far) => this.cellAt(row + (far + 1) * down, column + (far + 1) * right, cell) ?? [],
    );
  }

  /** @param {number} cell */
  nameOf(cell) {
    const [{ name, first, shape }, [row, column]] = [this.planeOf(cell), this.places[cell]];
    if (typeof shape === "number") return `${name} ${cell - first + 1}`;
    const [top, left] = shape ? this.places[first] : [0, 0];
    return `${name && `${name}, `}row ${row - top + 1}, column ${column - left + 1}`;
  }

  /** How a position's character is shown. @param {string} symbol */
  spelt(symbol) {
    return this.symbols[SYMBOLS.indexOf(symbol)] ?? symbol;
  }

  /** @type {(digit: number) => Place} */
  keyOf(digit) {
    const at = Math.max(this.digits.indexOf(digit), 0);
    return [Math.floor(at / this.keysInRow), at % this.keysInRow];
  }

  /** Its place in a mask of marks or candidates. @param {number} digit */
  bitOf(digit) {
    return 1 << (digit - this.lowest);
  }

  /** @type {(mask: number, cell?: number) => number[]} */
  digitsIn(mask, cell = 0) {
    return this.planeOf(cell).values.filter((digit) => mask & this.bitOf(digit));
  }
}

/** @type {Map<string, Geometry>} */
const built = new Map();

/** The same object for every puzzle of one shape. @param {{variant?: Plan}} position */
export function geometryOf({ variant: { side = 9, shape, digits, grids, layers, alphabet } = {} }) {
  const key = JSON.stringify([shape ?? side, digits, grids, layers, alphabet]);
  const geometry = built.get(key) ?? new Geometry({ side, shape, digits, grids, layers, alphabet });
  built.set(key, geometry);
  return geometry;
}
