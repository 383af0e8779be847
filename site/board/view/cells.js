/** Draws any position as an ARIA grid, over the engine's picture of its rules if it has one. */

import { html } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { BLANK, PEERS, UNITS } from "../../lib/grid.js";
import { digitsOf, isGiven } from "../../lib/position.js";
import { createOverlay } from "./overlay.js";

/**
 * @import { Highlights, Position } from "../../context.js"
 * @import { Geometry } from "../../lib/geometry.js"
 *
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Highlights} highlights
 * @property {number} cursor
 * @property {number[]} doubtful
 * @property {{cells: number[], clues: number[]}} [clashes]
 * @property {Picture} [picture]
 * @property {typeof import("./layers.js")} [layers] It comes with the variants, since the first answer needs none.
 * @property {number} [margin] Around the grid, in cells.
 * @property {number[]} [chosen] The cells of the clue that is being edited.
 * @property {{seen: ArrayLike<number>, complete: boolean, count?: number}} [candidates] True ones, in place of the marks.
 *
 * @typedef {object} Picture
 * @property {Element} element
 * @property {number} margin How far it reaches past the grid, in cells.
 * @property {string[]} spoken What a screen reader hears of each cell's clues.
 */

const SPOKEN_ROLE = { pattern: "highlighted", target: "look here", error: "wrong" };
const [FEW_MARKS, MOST_LISTED] = [3, 12];

/** @type {(rows: number, columns: number, height: number, width: number) => string} */
const inset = (rows, columns, height, width) => `${(100 * rows) / height}% ${(100 * columns) / width}%`;

export class Cells {
  /** @type {HTMLElement[]} By cell. A layer behind the grid has none. */
  elements = [];
  grid = html("div", { class: "grid", role: "grid", "aria-label": "Sudoku board" });
  #picture = html("div", { class: "picture", "aria-hidden": "true" });
  #overlay = createOverlay();
  area = html("div", { class: "grid-area" }, this.#picture, this.grid, this.#overlay.element);

  /** @type {Geometry | undefined} */
  #geometry;
  /** @type {string[]} What each cell shows. There may be a thousand, so only those that change are touched. */
  #shown = [];

  /** @param {Scene} scene */
  draw(scene) {
    const { position, highlights, cursor, clashes, candidates, picture, layers } = scene;
    const { cells = [], candidates: named = [], units = [], outlined = [], links = [] } = highlights;
    const geometry = geometryOf(position);
    if (geometry !== this.#geometry) this.#lay(geometry);
    this.#frame(scene, geometry);
    this.#overlay.draw(geometry, highlights);
    const lit = new Set([...units.map((unit) => UNITS[unit]), ...outlined].flat());
    this.grid.classList.toggle("explaining", cells.length + named.length + lit.size > 0);
    // Elsewhere the corners belong to the clues, unless an arrow must point at a mark.
    const isKeypad = this.grid.classList.toggle("keypad", !position.variant || links.length > 0);

    const digits = layers?.knownValues(scene, geometry, digitsOf(position)) ?? [...digitsOf(position)];
    const masks = candidates?.seen ?? highlights.marks ?? position.marks;
    const roles = new Map(cells.map(({ cell, role }) => [geometry.frontOf(cell), role]));
    const [chosen, clashed] = [scene.chosen, clashes?.cells].map(
      (some) => new Set(some?.map((cell) => geometry.frontOf(cell))),
    );
    const isOnGrid = cursor < geometry.size;
    for (const cell of geometry.shown) {
      const [element, isCursor] = [this.elements[cell], cell === geometry.frontOf(cursor)];
      const filled = digits[cell] !== BLANK;
      const isSet = isGiven(position, cell) || position.entries[cell] === BLANK;
      const badges = layers?.badgesOf(geometry, cell, digits, masks) ?? [];
      const own = named.filter((candidate) => candidate.cell === cell);
      const marks = filled
        ? []
        : geometry.digitsIn(
            own.reduce((all, { digit }) => all | geometry.bitOf(digit), masks[cell]),
            cell,
          );
      const [symbol, symbols] = [geometry.spelt(digits[cell]), marks.map((digit) => geometry.symbols[digit])];
      const [role, clashing] = [roles.get(cell), clashed.has(cell)];
      const [isFixed, isDoubtful] = [
        candidates?.complete && marks.length === 1,
        scene.doubtful.includes(cell),
      ];
      const className = [
        "cell",
        filled && (isSet ? "given" : "entry"),
        !position.variant && PEERS[cursor].includes(cell) && "peer",
        filled && isOnGrid && digits[cell] === digits[cursor] && "twin",
        isDoubtful && "doubtful",
        lit.has(cell) && "lit",
        chosen.has(cell) && "chosen",
        isFixed && "fixed",
        marks.length <= FEW_MARKS && !own.length && "few",
        own.length > 0 && !filled && "ringed",
        candidates && !candidates.complete && "unproved",
        role,
        clashing && "error",
      ];
      const kind = isFixed ? "must be" : candidates ? "candidates" : "marks";
      const label = [
        geometry.nameOf(cell).replace(/^row/, "Row"),
        filled ? `${symbol}, ${isSet ? "given" : "entered"}` : "empty",
        marks.length > 0 && `${kind} ${symbols.join(" ")}`,
        ...badges.map(({ spoken }) => spoken),
        isDoubtful && "doubtful",
        clashing ? "clashes" : role && SPOKEN_ROLE[role],
        picture?.spoken[cell],
      ];
      const look = JSON.stringify([className, label, own, badges, isCursor, isKeypad]);
      if (this.#shown[cell] === look) continue;
      this.#shown[cell] = look;
      element.className = className.filter(Boolean).join(" ");
      element.tabIndex = isCursor ? 0 : -1;
      element.setAttribute("aria-label", label.filter(Boolean).join(", "));
      element.setAttribute("aria-selected", `${isCursor}`);
      element.dataset.marks = symbols.join("");
      element.replaceChildren(
        ...badges.map(({ look, text, walls }) =>
          html("span", { class: `layer ${look}`, "data-text": text, "data-walls": walls }),
        ),
        ...(filled ? [symbol] : markElements(geometry, marks, own, isKeypad)),
      );
    }
  }

  /** The element in which a cell is shown. @param {number} cell */
  squareOf(cell) {
    return this.elements[this.#geometry?.frontOf(cell) ?? cell];
  }

  /** @param {Geometry} geometry */
  #lay(geometry) {
    const { places, shown, height, width } = geometry;
    /** @type {Map<number, HTMLElement>} */
    const rows = new Map();
    this.elements = [];
    for (const cell of shown) {
      const [top, column] = places[cell];
      const row = rows.get(top) ?? html("div", { role: "row" });
      row.style.top = `${(100 * top) / height}%`;
      const element = html("div", { role: "gridcell", "data-cell": cell, "aria-colindex": column + 1 });
      element.style.gridColumn = `${column + 1}`;
      this.elements[cell] = row.appendChild(element);
      rows.set(top, row);
    }
    this.grid.replaceChildren(...rows.values());
    this.area.style.cssText = `--rows: ${height}; --columns: ${width}; --keys: ${geometry.keysInRow}`;
    [this.#geometry, this.#shown] = [geometry, []];
  }

  /** Centres the grid in the board's square, with the picture around it. @type {(scene: Scene, geometry: Geometry) => void} */
  #frame({ picture, margin = 0, highlights, clashes }, { height, width }) {
    const side = Math.max(height, width) + 2 * margin;
    this.area.style.inset = inset((side - height) / 2, (side - width) / 2, side, side);
    if (this.#picture.firstChild !== picture?.element)
      this.#picture.replaceChildren(...(picture ? [picture.element] : []));
    const reach = picture?.margin ?? 0;
    this.#picture.style.inset = inset(-reach, -reach, height, width);
    const flagged = [...(highlights.clues ?? []), ...(clashes?.clues ?? [])];
    for (const group of this.#picture.querySelectorAll("[data-clue]")) {
      const clue = Number(group.getAttribute("data-clue"));
      group.classList.toggle("flagged", flagged.includes(clue));
      group.classList.toggle("used", Boolean(highlights.used?.includes(clue)));
    }
  }
}

/** As in "1–7", "9" and "B–G". @type {(marks: number[], symbols: string[]) => string[]} */
function runsOf(marks, symbols) {
  const lasts = marks.filter((digit) => !marks.includes(digit + 1));
  return marks
    .filter((digit) => !marks.includes(digit - 1))
    .map((first, at) => symbols[first] + (lasts[at] > first ? `–${symbols[lasts[at]]}` : ""));
}

/**
 * @param {Geometry} geometry
 * @param {number[]} marks
 * @param {NonNullable<Highlights["candidates"]>} highlighted
 * @param {boolean} isKeypad
 */
function markElements(geometry, marks, highlighted, isKeypad) {
  if (marks.length > MOST_LISTED && !highlighted.length)
    return runsOf(marks, geometry.symbols).map((run) =>
      html("span", { class: "mark run", "data-digit": run }),
    );
  // Styling an element for each mark is most of what a drawing would cost.
  if (marks.length && !isKeypad && !highlighted.length)
    return [html("span", { class: "mark", "data-digit": marks.map((d) => geometry.symbols[d]).join("") })];
  return marks.map((digit) => {
    const role = highlighted.findLast((candidate) => candidate.digit === digit)?.role;
    const mark = html("span", { class: "mark", "data-digit": geometry.symbols[digit], "data-role": role });
    mark.style.gridArea = geometry
      .keyOf(digit)
      .map((at) => at + 1)
      .join("/");
    return mark;
  });
}
