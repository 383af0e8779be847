/** The few DOM helpers that every part of the site shares. Strings always go in as text, never as markup. */

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 *   A function under "onclick" listens for "click". True sets an empty attribute; false and null set none.
 * @typedef {Node | string | false | null | undefined} Child
 */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {(label: Child | Child[], onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes) =>
  html("button", { type: "button", onclick, ...attributes }, ...[label].flat());

/** @type {(options: string[] | Record<string, string>, attributes?: Attributes) => HTMLSelectElement} Names, or names by value. */
export function select(options, attributes) {
  const named = Array.isArray(options) ? options.map((name) => [name, name]) : Object.entries(options);
  return html("select", attributes, ...named.map(([value, name]) => html("option", { value }, name)));
}

/**
 * Makes these the children of `parent`. Those that stay are not touched, and so keep the focus and a press.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function keep(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  for (const [at, child] of children.entries())
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
}

/** A screen reader would read the same words again, and Safari drop a click on them. @type {(node: Node, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * An element that the page's HTML is known to hold.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [type]
 * @returns {E}
 */
export function byId(id, type) {
  const node = document.getElementById(id);
  if (!(node instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {E} */ (node);
}

/**
 * Adds a style sheet, as in `await loadStyles(new URL("hints.css", import.meta.url))`.
 * @param {URL} url
 * @returns {Promise<unknown>}
 */
export function loadStyles(url) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${url.pathname} could not be loaded`));
    document.head.append(html("link", { rel: "stylesheet", href: url.href, onload, onerror }));
  });
}

/**
 * What to tell the user about something thrown.
 * @param {unknown} error
 */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** Resolves just after the next frame is painted, which a hidden tab puts off until it is shown. */
export function afterPaint(/** @type {AbortSignal} */ signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    requestAnimationFrame(() => {
      signal.removeEventListener("abort", abort);
      setTimeout(resolve);
    });
  });
}
