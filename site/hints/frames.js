/** A list of steps as the positions that they lead through. */

import { BLANK, differingCells, SYMBOLS } from "../lib/grid.js";
import { positionOf, withChange } from "../lib/position.js";
import { changeOf, needsCandidates, peersIn } from "./steps.js";

/**
 * @import { Change, Position } from "../context.js"
 * @import { Answer, Step } from "./steps.js"
 * @typedef {{position: Position, step: Step | null}} Frame A position, and the step that comes next in it.
 * @typedef {{kind: "path" | "open" | "argument" | "cases", frames: Frame[], summary?: string}} Tour
 */

/** @type {(position: Position, marks: readonly number[]) => Position} */
const marked = ({ givens, entries, variant }, marks) => positionOf(givens, entries, marks, variant);

/** @type {(position: Position, step: Step) => Position} */
export const after = (position, step) => withChange(position, changeOf(step, position), peersIn(step));

/**
 * The player's marks give way to all the candidates at the first step that needs them. Ends with where the
 * last step leads.
 * @type {(start: Position, answer: Answer) => Frame[]}
 */
export function pathFrames(start, { steps, candidates }) {
  let reached = start;
  let open = /** @type {readonly number[]} */ (candidates);
  const frames = steps.map((step) => {
    const position = needsCandidates(step) ? marked(reached, open) : reached;
    reached = after(position, step);
    if (!isMistake(step)) open = after(marked(position, open), step).marks;
    return { position, step };
  });
  return [...frames, { position: reached, step: null }];
}

/** @param {Step} step */
const isMistake = (step) => step.retractions.length + step.restorations.length > 0;

/**
 * Steps that are all open in one position.
 * @type {(start: Position, answer: Answer) => Frame[]}
 */
export function openFrames(start, { steps, candidates }) {
  const mended = steps.filter(isMistake).reduce(after, start);
  return steps.map((step) => {
    const position = isMistake(step) ? start : mended;
    return { position: needsCandidates(step) ? marked(position, candidates) : position, step };
  });
}

/**
 * What lies inside a step, from a position that shows every candidate. The moves of a contradiction build on
 * one another, while cases each start afresh.
 * @type {(start: Position, step: Step) => Tour}
 */
export function tourWithin(start, { substeps, cases }) {
  if (cases.length) return { kind: "cases", frames: cases.map((step) => ({ position: start, step })) };
  let reached = start;
  const frames = substeps.map((step) => {
    const position = reached;
    reached = after(position, step);
    return { position, step };
  });
  return { kind: "argument", frames };
}

/** @type {(frames: Frame[]) => number} */
export function hardestIn(frames) {
  const ratings = frames.map(({ step }) => step?.rating ?? 0);
  return ratings.indexOf(Math.max(...ratings));
}

/**
 * The one change that takes a game to a later position on its path.
 * @type {(from: Position, to: Position) => Change}
 */
export function changeBetween(from, to) {
  const changed = differingCells(from.entries, to.entries);
  /** @type {(position: Position) => number[]} */
  const differing = ({ entries }) => changed.filter((cell) => entries[cell] !== BLANK);
  return {
    marks: to.marks,
    erasures: differing(from),
    placements: differing(to).map((cell) => ({ cell, digit: SYMBOLS.indexOf(to.entries[cell]) })),
  };
}
