/** The pieces that a hint and a walkthrough share. */

import { html } from "../lib/dom.js";

/** @import { Step } from "./steps.js" */

/** @type {(label: string, onclick: (event: MouseEvent) => void, style?: string) => HTMLButtonElement} */
export const button = (label, onclick, style) =>
  html("button", { type: "button", class: style, onclick }, label);

/**
 * Keeps a cell's name, such as r4c7, apart from the words around it.
 * @param {string} text
 * @param {string} [style]
 */
export function sentence(text, style) {
  const pieces = text.split(/(r\d+c\d+)/).map((piece, at) => (at % 2 ? html("b", {}, piece) : piece));
  return html("p", { class: style }, ...pieces);
}

/**
 * Where the board stays at the top of the screen, the page sets a scroll margin, and the panel goes right under
 * the board so that its buttons hold still however long the text grows.
 * @param {HTMLElement} panel
 */
export function bringIntoView(panel) {
  const underBoard = Number.parseFloat(getComputedStyle(panel).scrollMarginTop) > 0;
  panel.scrollIntoView({ block: underBoard ? "start" : "nearest" });
}

/** @type {(title: string, place: string) => HTMLElement} */
export const heading = (title, place) =>
  html("p", { class: "hint-heading" }, html("strong", {}, title), html("span", { class: "muted" }, place));

/**
 * How to read a step's sentence and its drawing.
 * @param {Step} step
 */
export function legend({ why, links }) {
  const named = why.match(/r(\d+)c(\d+)/);
  /** @type {(strong: boolean, text: string) => HTMLElement | false} */
  const arrow = (strong, text) =>
    links.some((link) => link.strong === strong) &&
    html("span", {}, html("span", { class: strong ? "hint-arrow" : "hint-arrow weak" }), text);
  return html(
    "p",
    { class: "hint-legend muted small" },
    arrow(true, "If not this, then that"),
    arrow(false, "If this, then not that"),
    /\bsees?\b/.test(why) && html("span", {}, "Cells see each other if they cannot hold the same digit"),
    named && html("span", {}, `${named[0]} is row ${named[1]}, column ${named[2]}`),
  );
}

/**
 * How the player's pencil marks were read.
 * @param {Step} step
 */
export const assumption = (step) => sentence(step.assumption, "muted small");

/**
 * Offers the way into a step's argument or cases, if it has any.
 * @type {(control: HTMLButtonElement, step?: Step | null) => void}
 */
export function offerWithin(control, step) {
  control.hidden = !step?.substeps.length && !step?.cases.length;
  control.textContent = step?.cases.length ? "Follow the cases" : "Follow the argument";
}
