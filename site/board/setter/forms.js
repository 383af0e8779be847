/**
 * A clue's fields as the text that a setter types. _bridge/setter.py says which form each has.
 *
 * @import { Clue } from "../../../worker/api/variants.js"
 * @import { Geometry } from "../../lib/geometry.js"
 *
 * @typedef {object} Form
 * @property {(value: any) => string} show
 * @property {(text: string, geometry: Geometry, clue: Clue) => unknown} read Undefined if the text is no value.
 */

import { SYMBOLS } from "../../lib/grid.js";
import { arrowOn, arrowPath } from "./gestures.js";

/** @param {string} text */
const number = (text) => (/^-?\d{1,6}$/.test(text) ? Number(text) : undefined);

/** @param {string} text */
function symbolsIn(text) {
  const values = [...text.toUpperCase().replace(/[\s,]/g, "")].map((symbol) => SYMBOLS.indexOf(symbol));
  return values.includes(-1) ? undefined : values;
}

/** @param {number[]} values */
const spelt = (values) => values.map((value) => SYMBOLS[value]).join("");

/** @type {Record<string, Form>} */
const FORMS = {
  number: { show: String, read: number },
  optional: { show: (value) => `${value ?? ""}`, read: (text) => (text ? number(text) : null) },
  digits: {
    show: spelt,
    read(text, { planes }) {
      const digits = symbolsIn(text);
      return digits?.every((digit) => planes.some(({ values }) => values.includes(digit)))
        ? digits
        : undefined;
    },
  },
  pairs: {
    show: (pairs) => pairs.map(spelt).join(" "),
    read(text) {
      const values = symbolsIn(text);
      if (values && values.length % 2 === 0)
        return values.flatMap((_, at) => (at % 2 ? [] : [values.slice(at, at + 2)]));
    },
  },
  each: {
    show: (values) => values.join(" "),
    read(text, _, { cells }) {
      const values = text.split(/[\s,]+/).map(number);
      return values.length === cells?.length && !values.includes(undefined) ? values : undefined;
    },
  },
};

/** @typedef {import("./toolbox.js").Field} Field */

/** @type {(clue: Clue, field: Field) => string} */
export const textOf = (clue, { name, form, start }) =>
  form === "pill" ? `${clue.circle?.length}` : FORMS[form].show(Reflect.get(clue, name) ?? start);

/** Undefined if the text is no value. @type {(clue: Clue, field: Field, text: string, geometry: Geometry) => Clue | undefined} */
export function retyped(clue, { name, form }, text, geometry) {
  if (form === "pill") {
    const arrow = /^[1-3]$/.test(text) && arrowOn(arrowPath(clue, geometry), Number(text));
    return arrow ? { ...clue, ...arrow } : undefined;
  }
  const value = FORMS[form].read(text.trim(), geometry, clue);
  return value === undefined ? undefined : { ...clue, [name]: value };
}
