/** What a step from the Python package means for the board: what to draw, and what to change. */

import { geometryOf } from "../lib/geometry.js";
import { BLANK, PEERS, SYMBOLS, UNITS } from "../lib/grid.js";
import { digitsOf } from "../lib/position.js";

/**
 * @import { Candidate, Change, Highlights, Position } from "../context.js"
 * @typedef {[cell: number, digit: number]} Pair
 *
 * @typedef {import("../lib/asking.js").Step} Step
 * @typedef {import("../lib/asking.js").Answer} Answer
 * @typedef {"where" | "what" | "why"} Stage
 */

/** @type {(pair: Pair) => Candidate} */
const candidateOf = ([cell, digit]) => ({ cell, digit });

/**
 * Singles and mistakes can be seen without pencil marks, and the other techniques cannot.
 * @param {Step} step
 */
export const needsCandidates = ({ eliminations, links, candidates, cells, clues }) =>
  eliminations.length + links.length > 0 ||
  candidates.length > cells.length ||
  (clues.length > 0 && cells.length > 1 && candidates.length > 0);

/** @type {(step: Step) => (cell: number) => number[]} */
export const peersIn = (step) => (cell) => (step.board?.peers ?? PEERS)[cell];

/** @type {(step: Step) => number[][]} */
const housesOf = ({ units, board }) => units.map((unit) => (board?.houses ?? UNITS)[unit]);

/**
 * @param {Step} step
 * @param {Position} position With the pencil marks to start from.
 * @returns {Change}
 */
export function changeOf(step, position) {
  const geometry = geometryOf(position);
  return {
    marks: step.restorations.reduce(
      (all, [cell, digit]) => all.with(cell, all[cell] | geometry.bitOf(digit)),
      position.marks,
    ),
    erasures: step.retractions.map(([cell]) => cell),
    eliminations: step.eliminations.map(candidateOf),
    placements: step.placements.map(candidateOf),
  };
}

/**
 * An arrow between groups of candidates joins their nearest members.
 * @param {Step["links"][number]} link
 * @param {number[][]} places
 */
function arrowOf({ start, end, strong }, places) {
  const arrows = start.flatMap((from) => end.map((to) => ({ from: candidateOf(from), to: candidateOf(to) })));
  /** @param {(typeof arrows)[number]} arrow */
  const length = ({ from, to }) =>
    Math.hypot(...places[from.cell].map((at, axis) => at - places[to.cell][axis]));
  return { ...arrows.sort((a, b) => length(a) - length(b))[0], strong };
}

/**
 * For a digit with one place left in a unit: the copies of it that rule out the unit's other blanks.
 * @type {(step: Step, position: Position) => Pair[]}
 */
function blockersOf(step, position) {
  const [house] = housesOf(step);
  if (step.technique !== "Hidden Single" || !house?.includes(step.placements[0][0])) return [];
  const [[target, digit]] = step.placements;
  const digits = digitsOf(position);
  const blanks = house.filter((cell) => cell !== target && digits[cell] === BLANK);
  return blanks
    .flatMap((blank) => peersIn(step)(blank).filter((peer) => digits[peer] === SYMBOLS[digit]))
    .map((cell) => [cell, digit]);
}

/**
 * Before the last stage only the region is shown, and with it the pattern's cells unless they are the answer.
 * @param {Step} step
 * @param {Stage} stage
 * @param {Position} position With the marks that are to be shown.
 * @returns {Highlights}
 */
export function highlightsOf(step, stage, position) {
  const { marks } = position;
  const geometry = geometryOf(position);
  // The houses of a long argument would fill the grid, and each of its moves shows its own.
  const outlined = step.substeps.length ? [] : housesOf(step);
  const region = step.board ? { outlined, used: step.clues } : { units: step.units };
  /** @type {<Role extends string>(role: Role, pairs: Pair[]) => (Candidate & {role: Role})[]} */
  const marked = (role, pairs) => pairs.map((pair) => ({ ...candidateOf(pair), role }));
  const pattern = step.cells.map((cell) => ({ cell, role: /** @type {const} */ ("pattern") }));
  if (stage !== "why") {
    const showsCells = needsCandidates(step) && (stage === "what" || !outlined.length);
    const cells = pattern.slice(0, stage === "where" ? 1 : undefined);
    return { ...region, cells: showsCells ? cells : [], marks };
  }

  const gains = [...step.placements, ...step.restorations];
  const supposedFalse = step.links.flatMap((link) => (link.strong ? link.start : []));
  // An argument points back at what its earlier moves removed.
  const ruledOut = [...step.candidates, ...supposedFalse].filter(
    ([cell, digit]) => !(marks[cell] & geometry.bitOf(digit)),
  );
  return {
    marks,
    ...region,
    cells: [
      ...pattern,
      ...marked("pattern", blockersOf(step, position)),
      ...marked("target", gains),
      ...marked("error", step.retractions),
    ],
    candidates: [
      ...marked("pattern", step.candidates),
      ...marked("alternate", supposedFalse),
      ...marked("eliminate", ruledOut),
      ...marked("eliminate", step.eliminations),
      ...marked("place", gains),
    ],
    groups: step.groups,
    links: step.links.map((link) => arrowOf(link, geometry.places)),
  };
}
