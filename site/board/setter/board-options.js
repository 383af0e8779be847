/** The board that a puzzle is set on: its size, digits, grids and regions, and its layers. */

import { button, causeOf, html, select } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { SYMBOLS } from "../../lib/grid.js";
import { blankVariant, variantOf, withLayer, withoutLastLayer, withRules } from "./editing.js";
import { labelled } from "./fields.js";
import { regionsIn } from "./gestures.js";
import { boardOf } from "./toolbox.js";

/** @import { Position } from "../../context.js" */

const LAYOUTS = ["Boxes", "Jigsaw", "To be found", "None"];
const ARRANGEMENTS = ["One", "Twodoku", "Butterfly", "Samurai", "Placed by hand"];
const BY_HAND = ARRANGEMENTS[4];

/** From "0-8" or "2, 4, 6". @param {string} text */
function valuesIn(text) {
  const parts = text
    .replace(/\s*(?:[-–]|to)\s*/g, "-")
    .split(/[\s,]+/)
    .filter(Boolean);
  if (!parts.length || !parts.every((part) => /^\d\d?(-\d\d?)?$/.test(part)))
    throw new Error(`write values as in 0-8, or as in 2, 4, 6, from 0 to ${SYMBOLS.length - 1}`);
  return parts.flatMap((part) => {
    const [low, high = low] = part.split("-").map(Number);
    return Array.from({ length: high - low + 1 }, (_, at) => low + at);
  });
}

/** @param {number[]} values */
const asTyped = (values) =>
  values.length > 2 && values.at(-1) === values[0] + values.length - 1
    ? `${values[0]}-${values.at(-1)}`
    : values.join(", ");

/** From "r1c1 r7c7". @param {string} text */
function cornersIn(text) {
  if (!/^[\s,]*(r\d+c\d+[\s,]*)+$/i.test(text))
    throw new Error("name each grid's top left cell, as in r1c1 r7c7");
  return [...text.matchAll(/r(\d+)c(\d+)/gi)].map(([, row, column]) => [Number(row) - 1, Number(column) - 1]);
}

/**
 * @param {import("../variants.js").Studio} studio
 * @param {import("./toolbox.js").Toolbox} toolbox
 */
export function createBoardOptions({ backend, board, study }, toolbox) {
  const error = html("p", { class: "notice warning", role: "alert", hidden: true });
  /** Python says whether a board makes sense. @type {(change: () => Promise<void>) => () => Promise<void>} */
  const checked = (change) => async () => {
    const fault = await change().then(() => "", causeOf);
    [error.textContent, error.hidden] = [fault && `That will not do: ${fault}.`, !fault];
  };

  const lengths = Array.from({ length: 22 }, (_, at) => `${at + 4}`);
  const resize = checked(() => {
    digits.value = `1-${Math.max(Number(rows.value), Number(columns.value))}`;
    return begin();
  });
  const squares = Object.fromEntries(lengths.map((side) => [side, `${side} × ${side}`]));
  const size = select({ ...squares, "": "Rectangle" }, { id: "grid-size" });
  size.onchange = () => {
    if (!size.value) more.open = true;
    else rows.value = columns.value = size.value;
    return size.value && resize();
  };
  const [rows, columns] = ["rows", "columns"].map((id) =>
    select(["1", "2", "3", ...lengths], { id: `grid-${id}`, onchange: resize }),
  );
  const digits = html("input", { id: "grid-digits", autocomplete: "off", onchange: checked(begin) });
  const corners = html("input", { id: "grid-corners", placeholder: "r1c1 r7c7", onchange: checked(begin) });
  const cornersField = labelled("Top left cells", corners);
  const grids = select(ARRANGEMENTS, { id: "grid-grids" });
  grids.onchange = () => {
    cornersField.hidden = grids.value !== BY_HAND;
    return cornersField.hidden && checked(begin)();
  };
  const layout = select(LAYOUTS, { id: "grid-regions", onchange: checked(relay) });
  /** @type {HTMLInputElement} */
  const houses = html("input", {
    type: "checkbox",
    onchange: checked(() => tryOut(withRules(board.position, { houses: houses.checked && undefined }))),
  });

  const name = html("input", { id: "layer-name", value: "shade", autocapitalize: "off", maxlength: 30 });
  const look = select({ shading: "Shading", digits: "Small digits" }, { id: "layer-look" });
  const values = html("input", { id: "layer-values", value: "0, 1" });
  const apart = html("input", {
    id: "layer-apart",
    type: "number",
    min: 1,
    max: 200,
    placeholder: "Behind each cell",
  });
  const addLayer = checked(() => {
    if (!apart.validity.valid) throw new Error(`a layer apart has 1 to ${apart.max} cells`);
    const layer = {
      name: name.value.trim(),
      values: [...new Set(valuesIn(values.value))].sort((a, b) => a - b),
    };
    const where = apart.value
      ? { shape: Number(apart.value), look: "digits" }
      : { shape: null, look: look.value };
    return tryOut(withLayer(board.position, { ...layer, ...where }));
  });
  const removeLayer = button("", () => board.setUp(withoutLastLayer(board.position)));

  /** @type {(...fields: HTMLElement[]) => HTMLElement} */
  const row = (...fields) => html("div", { class: "side-by-side" }, ...fields);
  /** @type {(title: string, ...parts: HTMLElement[]) => HTMLDetailsElement} */
  const fold = (title, ...parts) =>
    html("details", {}, html("summary", {}, title), html("div", { class: "stack" }, ...parts));
  const more = fold(
    "Rectangles, other digits and more grids",
    row(
      labelled("Rows", rows),
      labelled("Columns", columns),
      labelled("Digits in use", digits),
      labelled("Grids", grids),
      cornersField,
    ),
    html("label", { class: "tick small" }, houses, "Digits differ in each row and column"),
  );
  const layers = fold(
    "Layers of extra cells",
    row(
      labelled("Name", name),
      labelled("Values", values),
      labelled("Shown as", look),
      labelled("Cells apart from the grid", apart),
    ),
    html("div", { class: "cluster" }, button("Add the layer", addLayer), removeLayer),
  );

  /** The last puzzle stays among the earlier games. */
  async function begin() {
    const [{ position, game }, arrangement] = [board, grids.value];
    const { value } = await backend.python(
      "setter.blank",
      {
        shape: [Number(rows.value), Number(columns.value)],
        digits: valuesIn(digits.value),
        houses: houses.checked,
        grids:
          arrangement === "One" ? null : arrangement === BY_HAND ? cornersIn(corners.value) : arrangement,
      },
      { pinned: true },
    );
    const blank = blankVariant(value);
    if (geometryOf(blank) === geometryOf(position) || board.mode !== "givens") return;
    board.load(blank);
    board.setMode("givens");
    board.setOwn(game.isOwn);
  }

  /** @param {Position} changed */
  async function tryOut(changed) {
    const { position } = board;
    try {
      await backend.python("setter.tools", { puzzle: boardOf(changed) }, { pinned: true });
      if (position === board.position) board.setUp(changed);
    } finally {
      show();
    }
  }

  function relay() {
    const hasChaos = variantOf(board.position).layers?.at(-1)?.look === "regions";
    const before = hasChaos ? withoutLastLayer(board.position) : board.position;
    const geometry = geometryOf(before);
    const cells = geometry.shown.slice(0, geometry.size);
    const stripes = [...Array(geometry.places[geometry.size - 1][0] + 1).keys()].map((top) =>
      cells.filter((cell) => geometry.places[cell][0] === top),
    );
    const known = study.drawing?.regions ?? [];
    const bare = withRules(before, {
      box: layout.value === "Boxes" ? toolbox.box : null,
      regions: layout.value !== "Jigsaw" ? null : known.length ? known : stripes,
      constraints: variantOf(before).constraints.filter(({ type }) => type !== "chaos"),
    });
    if (layout.value !== "To be found") return tryOut(bare);
    const count = Math.floor(geometry.size / Math.max(Number(rows.value), Number(columns.value)));
    const labels = {
      name: "regions",
      values: cells.slice(0, count).map((at) => at + 1),
      shape: null,
      look: "regions",
    };
    const layered = regionsIn(geometry) ? bare : withLayer(bare, labels);
    const first = regionsIn(geometryOf(layered))?.first ?? 0;
    const chaos = { type: "chaos", cells: cells.map((cell) => first + cell) };
    return tryOut(withRules(layered, { constraints: [...variantOf(layered).constraints, chaos] }));
  }

  function show() {
    const { variant } = board.position;
    if (!variant) return;
    const { side = 9, shape = [side, side], box, regions, constraints } = variant;
    [rows.value, columns.value] = shape.map(String);
    size.value = variant.shape ? "" : `${side}`;
    digits.value = asTyped(geometryOf({ variant }).digits);
    corners.value = variant.grids?.map(([top, left]) => `r${top + 1}c${left + 1}`).join(" ") ?? "";
    if (!variant.grids || grids.value === "One") grids.value = variant.grids ? BY_HAND : "One";
    cornersField.hidden = grids.value !== BY_HAND;
    const isChaos = constraints.some(({ type }) => type === "chaos");
    layout.value = isChaos ? "To be found" : box ? "Boxes" : regions ? "Jigsaw" : "None";
    layout.options[0].disabled = !toolbox.box && !box;
    houses.checked = variant.houses !== false;
    removeLayer.hidden = !variant.layers;
    removeLayer.textContent = `Remove ${variant.layers?.at(-1)?.name} and its clues`;
  }

  const element = html(
    "div",
    { class: "stack" },
    row(labelled("Size", size), labelled("Regions", layout)),
    more,
    layers,
    error,
  );
  return { element, show };
}
