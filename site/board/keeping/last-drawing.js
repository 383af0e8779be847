/** The last picture of a variant's rules, so that a reload need not wait for Python to show them. */

const KEY = "ninefold.drawing";
/** The games need the room more. */
const LONGEST = 300_000;
/** The tab's own comes first. The other is for a new tab, which continues the newest game. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** Another version of the site, whose scripts have another address, may draw otherwise. @param {string} rules */
const headOf = (rules) => `${import.meta.url} ${rules}\n`;

/** @type {(rules: string, drawing: object) => void} */
export function keepDrawing(rules, drawing) {
  const text = headOf(rules) + JSON.stringify(drawing);
  try {
    for (const store of text.length <= LONGEST ? STORES : []) window[store].setItem(KEY, text);
  } catch {
    // The board reports storage that does not work.
  }
}

/** @param {string} rules */
export function keptDrawing(rules) {
  const head = headOf(rules);
  try {
    const text = STORES.map((store) => window[store].getItem(KEY)).find((kept) => kept?.startsWith(head));
    return text ? JSON.parse(text.slice(head.length)) : undefined;
  } catch {
    return undefined;
  }
}
