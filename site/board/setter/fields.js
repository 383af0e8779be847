/** The inputs for the selected clue's fields. Keys on the board type into the first. */

import { html, keep } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { retyped, textOf } from "./forms.js";

/**
 * @import { Clue } from "../../../worker/api/variants.js"
 * @import { Geometry } from "../../lib/geometry.js"
 * @import { Field, Tool } from "./toolbox.js"
 */

/** @type {Record<string, string>} */
const LABELS = { values: "Digits", allowed: "Pairs", least: "At least", most: "At most" };

/** @type {(label: string, control: HTMLElement) => HTMLElement} The control needs an id. */
export const labelled = (label, control) =>
  html("div", { class: "field" }, html("label", { for: control.id }, label), control);

export class Fields {
  element = html("div", { class: "clue-fields" });
  /** @type {string | undefined} The first field as far as it has been typed, which may not be a value yet. */
  #typed;
  /** @type {Map<string, {input: HTMLInputElement, element: HTMLElement}>} */
  #made = new Map();
  /** @type {{clue?: Clue, fields: Field[], geometry: Geometry} | undefined} */
  #shown;
  #onChange;

  /** @param {(clue: Clue) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  forget() {
    this.#typed = undefined;
    for (const { input } of this.#made.values()) input.ariaInvalid = null;
  }

  /** @param {string | null} symbol Null takes one back. */
  type(symbol) {
    const { clue, fields: [field] = [] } = this.#shown ?? {};
    if (!clue || !field || field.form === "flag") return;
    const before = this.#typed ?? (symbol === null ? textOf(clue, field) : "");
    this.#retype(field, symbol === null ? before.slice(0, -1) : before + symbol);
  }

  /** @type {(tool: Tool | undefined, clue: Clue | undefined, geometry: Geometry) => void} */
  show(tool, clue, geometry) {
    const fields = tool?.gesture === "arrow" ? [{ name: "pill", form: "pill" }] : (tool?.fields ?? []);
    this.#shown = { clue, fields, geometry };
    const elements = fields.map((field, at) => {
      const { input, element } = this.#inputFor(field);
      input.disabled = !clue;
      if (field.form === "flag") input.checked = Boolean(clue && Reflect.get(clue, field.name));
      else if (document.activeElement !== input || !clue)
        input.value = (at ? undefined : this.#typed) ?? (clue ? textOf(clue, field) : "");
      return element;
    });
    keep(this.element, elements);
  }

  /** A clue keeps its last value while the text is none. @type {(field: Field, text: string) => void} */
  #retype(field, text) {
    if (!this.#shown?.clue) return;
    const { clue, fields, geometry } = this.#shown;
    const changed = retyped(clue, field, text, geometry);
    this.#inputFor(field).input.ariaInvalid = `${!changed}`;
    if (field.name === fields[0].name) this.#typed = text;
    this.#onChange(changed ?? clue);
  }

  /** @param {Field} field */
  #inputFor(field) {
    const { name, form } = field;
    const key = `${name}-${form}`;
    const known = this.#made.get(key);
    if (known) return known;
    const label = LABELS[name] ?? capitalised(name);
    const oninput = () => {
      const clue = this.#shown?.clue;
      if (form !== "flag") this.#retype(field, input.value);
      else if (clue) this.#onChange({ ...clue, [name]: input.checked });
    };
    const typing = {
      autocomplete: "off",
      inputmode: ["number", "optional", "pill"].includes(form) && "numeric",
    };
    const input = html("input", {
      id: `clue-${key}`,
      oninput,
      ...(form === "flag" ? { type: "checkbox" } : typing),
    });
    const element = form === "flag" ? html("label", { class: "tick" }, input, label) : labelled(label, input);
    this.#made.set(key, { input, element });
    return { input, element };
  }
}
