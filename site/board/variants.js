/** What only variants and other sizes need. It loads when the first of them comes up, as a bundle of its own. */

import { loadStyles } from "../lib/dom.js";
import { revised } from "../lib/position.js";
import { Study } from "./answers/study.js";
import { mountVariantExamples } from "./input/variant-examples.js";
import { mountExports } from "./keeping/exports.js";
import { blankVariant } from "./setter/editing.js";
import { mountGridOptions } from "./setter/grid-options.js";
import { Setter } from "./setter/setter.js";
import { mountBar } from "./view/bar.js";
import { createScenery } from "./view/picture.js";
import { mountRules } from "./view/rules.js";

/**
 * @typedef {object} Host
 * @property {import("../context.js").Context["backend"]} backend
 * @property {import("./board.js").BoardView} board
 * @property {import("./answers/inquiry.js").Inquiry} inquiry
 *
 * @typedef {Host & {study: Study}} Studio What the parts that load with this file share.
 */

/** @param {Host} host */
export async function mount(host) {
  const { backend, board, inquiry } = host;
  const sheets = ["view/picture.css", "view/layers.css", "variants.css", "setter/setter.css"];
  await Promise.all(sheets.map((sheet) => loadStyles(new URL(sheet, import.meta.url))));
  const study = new Study(backend, () => {
    inquiry.update();
    board.draw();
  });
  const studio = { ...host, study };
  const setter = new Setter(studio);
  mountBar(studio);
  mountRules(studio, setter);
  mountGridOptions(studio, setter.toolbox);
  mountExports(studio);
  const openExamples = mountVariantExamples(studio);
  board.genres.variant = Object.assign(study, { setter, scenery: createScenery(studio, setter) });
  inquiry.follow();
  board.draw();

  return {
    /** @param {string} what "examples", or "set" for a blank grid, or "this" for the classic givens. */
    start(what) {
      if (what === "examples") return openExamples();
      const [blank, { givens, variant }] = [blankVariant(), board.position];
      board.load(what === "this" && !variant ? revised(blank, { givens }) : blank);
      board.setMode("givens");
      board.focus();
    },
  };
}
