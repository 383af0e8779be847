// The small pieces that the panel's views share.

import { html } from "../../lib/dom.js";

/** @import { Child } from "../../lib/dom.js" */

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => html("label", { class: "field" }, label, control);

/** @type {(text?: string) => HTMLElement} */
export const note = (text) => html("p", { class: "small muted" }, text);

/** @type {(...children: Child[]) => HTMLElement} */
export const placeholder = (...children) => html("div", { class: "placeholder small muted" }, ...children);

/** @type {(title: string, caption: string, ...children: Child[]) => HTMLElement} */
export function card(title, caption, ...children) {
  const header = html("header", {}, html("h3", {}, title), note(caption));
  return html("section", { class: "card stack", "aria-label": title }, header, ...children);
}

/** As many columns as fit. @type {(leastRem: number) => import("../../lib/dom.js").Attributes} */
export const columns = (leastRem) => ({ class: "columns", style: `--least: ${leastRem}rem` });
