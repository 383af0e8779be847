// A card with a chart and its table. Observable Plot is fetched when a chart first comes near the screen.

import { causeOf, html } from "../../lib/dom.js";
import { card, placeholder } from "./parts.js";
import { dataTable } from "./tables.js";

/** @typedef {{points: (import("../analysis/figures.js").Point & {openedMs?: number})[], table: string[][]}} Content */

const TITLES = {
  ladder: ["The ladder", "One change at each step, and what it bought. Equal lengths are equal factors."],
  breakEven: ["Start-up and break-even", "The time for a job from a cold start, in one worker."],
  scaling: ["Scaling", "Speed-up over one worker, for spreading a batch and for splitting one puzzle."],
};

/** @param {Content} content */
function legendItems({ points }) {
  const marks = { unclear: "No clear difference", bound: "A bound" };
  const keys = new Map(points.map(({ key, name }) => [key, name]));
  for (const [mark, name] of Object.entries(marks))
    if (points.some((at) => at.mark === mark)) keys.set(mark, name);
  if (points.some((point) => point.openedMs)) keys.set("opened", "Opened run");
  return [...keys].map(([key, name]) =>
    html("li", { class: `cluster ${key}-key`, style: `--colour: var(--colour-${key})` }, name),
  );
}

/** @param {keyof typeof TITLES} kind */
export function figure(kind) {
  const [title, caption] = TITLES[kind];
  const legend = html("ul", { class: "legend cluster small" });
  const canvas = html("div", { class: `chart ${kind}` });
  const tableSlot = html("div");
  const table = html("details", {}, html("summary", {}, "As a table"), tableSlot);
  /** @type {any} a Content, with what this kind of chart needs besides */
  let content;
  let [near, width] = [false, 0];

  async function draw() {
    if (!near || !content) return;
    try {
      const charts = await import("./charts.js");
      if (!content) return;
      const chart = Object.assign(charts[kind](content, canvas.clientWidth), { ariaHidden: "true" });
      const name = `${title}: a chart of the table below`;
      canvas.replaceChildren(html("div", { role: "img", "aria-label": name }, chart));
    } catch (error) {
      canvas.replaceChildren(placeholder(`The chart did not load: ${causeOf(error)}`));
    }
  }

  /** @param {IntersectionObserverEntry[]} entries */
  function approach(entries) {
    if (near) return;
    near = entries.some((entry) => entry.isIntersecting);
    draw();
  }
  new IntersectionObserver(approach, { rootMargin: "400px" }).observe(canvas);
  new ResizeObserver(() => {
    if (canvas.clientWidth !== width) draw();
    width = canvas.clientWidth;
  }).observe(canvas);

  return {
    element: card(title, caption, legend, canvas, table),
    /** @type {(shown?: Content, ...otherwise: (Node | string)[]) => void} `otherwise` says why there is nothing to draw. */
    show(shown, ...otherwise) {
      content = shown?.points.length ? shown : undefined;
      table.hidden = !content;
      legend.replaceChildren(...(content ? legendItems(content) : []));
      if (content) tableSlot.replaceChildren(dataTable(`${title}, as a table`, content.table));
      else canvas.replaceChildren(placeholder(...otherwise));
      draw();
    },
  };
}
