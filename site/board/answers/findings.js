/** Under the verdict: how far the count has come, what is wrong with a puzzle that is not proper, and the repairs. */

import { byId, html, keep, setText } from "../../lib/dom.js";
import { formatCount } from "../../lib/format.js";
import { later } from "../on-demand.js";
import { tallyOf } from "./standing.js";

/** @import { Finding } from "./genre.js" */

/** @type {(inquiry: import("./inquiry.js").Inquiry) => () => void} */
export function createFindings(inquiry) {
  const { board } = inquiry;
  const lines = ["count", "small", "muted small"].map((style) => html("p", { class: style }));
  /** @type {Finding | undefined} */
  let shown;
  /** @type {HTMLElement[]} */
  let parts = [];

  /** @param {Finding} finding */
  async function layOut(finding) {
    const { partsOf } = await later();
    if (finding !== shown) return;
    parts = partsOf(board, finding, Boolean(inquiry.analysis?.exact));
    draw();
  }

  function draw() {
    const { finding, explaining, stepped, analysis } = inquiry;
    if (finding !== shown) {
      shown = finding;
      board.annotate(finding?.marked ?? null);
      parts = [];
      if (finding) layOut(finding);
    }
    const of = `${analysis?.exact ? "" : "at least "}${formatCount(analysis?.count ?? 0)}`;
    const texts = [
      tallyOf(inquiry),
      stepped === undefined ? "" : `Solution ${stepped + 1} of ${of}.`,
      explaining && explaining.share === undefined ? `${explaining.label}…` : "",
    ];
    for (const [at, line] of lines.entries()) setText(line, texts[at]);
    keep(byId("findings"), [...lines.filter((line) => line.textContent), ...parts]);
  }
  return draw;
}
