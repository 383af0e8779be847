/** What a variant adds to the board: the engine's picture of its rules, and what the setter is working on. */

import { geometryOf } from "../../lib/geometry.js";
import * as layers from "./layers.js";

/**
 * @import { Drawing } from "../answers/study.js"
 * @import { Picture } from "./cells.js"
 */

const MOST_SPOKEN = 6;

/** @type {(drawing: Drawing, isJigsaw: boolean) => Picture} */
export function pictureOf({ svg, margin, geometry, words, cells, regions }, isJigsaw) {
  /** @type {string[][]} */
  const heard = geometry.places.map(() => []);
  for (const [place, region] of (isJigsaw ? regions : []).entries())
    for (const cell of region) heard[cell].push(`Region ${place + 1}.`);
  for (const [clue, named] of cells.entries())
    for (const cell of new Set(named)) heard[geometry.frontOf(cell)]?.push(words[clue]);
  const element = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return { element, margin, spoken: heard.map((all) => all.slice(0, MOST_SPOKEN).join(" ")) };
}

/**
 * @param {import("../variants.js").Studio} studio
 * @param {import("../setter/setter.js").Setter} setter
 * @returns {import("../answers/genre.js").Genre["scenery"]}
 */
export function createScenery({ board, study }, setter) {
  /** @type {WeakMap<Drawing, Picture>} */
  const pictures = new WeakMap();
  let margin = 0;

  return (position, isLive) => {
    const geometry = geometryOf(position);
    const drawing = study.drawing?.geometry === geometry ? study.drawing : undefined;
    if (drawing && !pictures.has(drawing))
      pictures.set(drawing, pictureOf(drawing, Boolean(position.variant?.regions)));
    const picture = drawing && pictures.get(drawing);
    // The cells hold still under a drag, though its clue needs room outside the grid.
    if (!setter.isDragging) margin = picture?.margin ?? 0;
    if (!isLive) return { picture, margin, layers };
    // The last clashes stand until the next are known, so that they do not flicker at each move.
    const { lastClashes, analysis } = study;
    return {
      picture,
      margin,
      layers,
      clashes: lastClashes && geometryOf(lastClashes.of) === geometry ? lastClashes : undefined,
      chosen: board.mode === "givens" ? [...(drawing?.cells[setter.selected] ?? []), ...setter.path] : [],
      candidates:
        board.showsCandidates && !board.lacksRules && analysis?.seen.length === position.marks.length
          ? analysis
          : undefined,
    };
  };
}
