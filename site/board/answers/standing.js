/** What the answers' card says and offers, as functions of the inquiry's state and of nothing else. */

import { causeOf } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { BLANK, filledCells, isSparse } from "../../lib/grid.js";
import { digitsOf, isEmpty } from "../../lib/position.js";

/**
 * @import { Analysis } from "./genre.js"
 * @import { Inquiry } from "./inquiry.js"
 *
 * @typedef {object} Message
 * @property {"good" | "warning" | "danger"} [tone]
 * @property {string} title
 * @property {string} detail
 * @property {import("../../context.js").Action[]} [actions]
 * @property {boolean} [passing] It tells of a wait, so it is worth showing only if that lasts.
 */

/** @param {Analysis} analysis */
const solutionCount = ({ count, exact }) => `${exact ? "" : "At least "}${counted(count, "solution")}`;

/** @type {(tone: Message["tone"], title: string, detail: string) => Message} */
const say = (tone, title, detail) => ({ tone, title, detail });

/** @type {(inquiry: Inquiry) => Message} */
export function verdictOf(inquiry) {
  const { board, objection, analysis } = inquiry;
  if (objection?.text) return say("warning", "Not all of the rules were read", objection.text);
  if (objection && analysis?.isDecided) return { title: "Checking…", detail: "", passing: true };
  const message = byTheCluesRead(inquiry);
  if (!board.position.variant?.warnings.length || message.passing) return message;
  return { ...message, detail: `${message.detail} This goes by the clues read.` };
}

/** @type {(inquiry: Inquiry) => Message} */
function byTheCluesRead(inquiry) {
  const { board, analysis, request, reply, loadFailure } = inquiry;
  if (!analysis) {
    const detail = `${loadFailure}. Your game is kept: reload the page to try again.`;
    return loadFailure ? say("danger", "Variants did not load", detail) : { title: "Loading…", detail: "" };
  }
  if (request?.kind === "solve")
    return { title: "Solving…", detail: `${board.genre?.engineName()}`, passing: true };
  if (!reply) return standing(inquiry, analysis);
  if (reply === "count") return ofSeveral(inquiry, analysis);
  if ("title" in reply) return reply;

  const replaced = reply.replaced ? ` Replaced ${counted(reply.replaced, "entry", "entries")} of yours.` : "";
  const took = reply.took + replaced;
  if (reply.count > 1)
    return say("warning", "Multiple solutions", `${solutionCount(analysis)}; this is one. ${took}`);
  if (reply.count) return say("good", "Unique solution", took);
  if (!analysis.invalid) return say("danger", "Unsolvable", `It has no solution. ${took}`);
  return say(
    "danger",
    "Invalid puzzle",
    `${board.genre?.clashes(board.position)?.amongGivens ?? ""} ${took}`,
  );
}

/** The board as it stands. @type {(inquiry: Inquiry, analysis: Analysis) => Message} */
function standing(inquiry, analysis) {
  const { position, mode, game, genre, doubtful } = inquiry.board;
  const { count, error } = analysis;
  if (error)
    return say(
      "danger",
      error.name === "PuzzleError" ? "The rules do not fit" : "No engine works",
      causeOf(error),
    );
  if (isEmpty(position)) return { title: "Enter a puzzle", detail: "Type it straight through, or paste it." };
  if (!analysis.isDecided && inquiry.stopped)
    return { title: "Stopped", detail: "The solutions were not counted." };
  const clashes = genre?.clashes(position);
  if (!analysis.isDecided || !clashes) {
    const detail =
      count === 1 && !analysis.exact
        ? "One solution so far; looking for another."
        : "Counting the solutions.";
    return { title: "Checking…", detail, passing: true };
  }
  if (analysis.invalid) return say("danger", "Clashing givens", clashes.amongGivens);
  const cause = position.variant
    ? "Some clues contradict each other."
    : "No clash shows, but a given is wrong.";
  if (!count) return say("danger", "No solution", clashes.amongGivens || cause);
  if (clashes.text) return say("danger", "An entry clashes", clashes.text);
  if (count === 1 && doubtful.length)
    return say("warning", "One solution, as read", "Tap each ringed cell, and say what the picture shows.");
  const grid = digitsOf(position).slice(0, position.givens.length);
  const left = grid.split(BLANK).length - 1;
  if (!left) return ofFullGrid(position, grid, analysis);
  if (count === 1) {
    const progress = `${counted(filledCells(position.givens).length, "given")}, ${counted(left, "cell")} to go.`;
    return say("good", "One solution", game.isExample ? "An example." : progress);
  }
  if (mode === "givens" && !position.variant && isSparse(position.givens))
    return { title: "Keep going", detail: "A proper puzzle has at least 17 givens." };
  return ofSeveral(inquiry, analysis);
}

/**
 * Nothing clashes. Layers need not be filled in, but then only a solution can vouch for the digits.
 * @type {(position: import("../../context.js").Position, grid: string, analysis: Analysis) => Message}
 */
function ofFullGrid(position, grid, { solutions, count, exact }) {
  if (!digitsOf(position).includes(BLANK))
    return say(
      "good",
      "Complete",
      position.variant ? "Every rule holds." : "Every row, column and box is right.",
    );
  if (solutions.some((solution) => solution.startsWith(grid)))
    return say("good", "Complete", "Every digit is right.");
  if (exact && solutions.length === count)
    return say("danger", "Not the solution", "No clash shows, but a digit is wrong.");
  return { title: "The grid is full", detail: "Fill in the layers too, or choose Check my work." };
}

/** @type {(inquiry: Inquiry, analysis: Analysis) => Message} */
function ofSeveral({ board, isSearching }, analysis) {
  const title = solutionCount(analysis);
  if (board.showsCandidates) {
    const unproved = isSearching
      ? "Finding the true candidates…"
      : "Stopped: the cells may have more candidates.";
    return { title, detail: analysis.complete ? "The cells show their true candidates." : unproved };
  }
  if (board.mode === "givens")
    return say(analysis.exact ? "warning" : undefined, title, "Keep going, or look for a slip.");
  return say("warning", title, `A ${board.position.variant ? "clue" : "given"} may be wrong or missing.`);
}

/**
 * The work that can be stopped, if any.
 * @type {(inquiry: Inquiry) => {text: string, share?: number, stop: string} | undefined}
 */
export function activityOf({ request, explaining, analysis, isSearching }) {
  const work = request ?? (explaining?.share === undefined ? undefined : explaining);
  const searched = analysis?.nodes && (isSearching || request?.kind === "count") ? analysis : undefined;
  if (!work && !searched) return;
  const nodes = work?.nodes ?? searched?.nodes;
  const stop = request?.kind === "solve" ? "Cancel" : request?.kind === "count" ? "Stop counting" : "Stop";
  const text = nodes ? `${counted(nodes, "node")} visited` : `${work?.label}…`;
  return { text, share: work?.share ?? searched?.share, stop };
}

/** How far Count on has come. It outlasts moves, which the verdict does not. @param {Inquiry} inquiry */
export function tallyOf({ analysis, countedOn, request }) {
  if (!analysis || !countedOn) return "";
  return `${analysis.exact ? "Exactly " : ""}${solutionCount(analysis)}${request?.kind === "count" ? "…" : "."}`;
}

/** Which buttons make sense now. @param {Inquiry} inquiry */
export function offersOf({ board, analysis, request, reply, stopped, objection }) {
  const { position, mode, genre } = board;
  const { count = 0, exact = false, solutions = [] } = (!objection && analysis) || {};
  const [isProper, hasPuzzle] = [exact && count === 1, !isEmpty(position)];
  const { box, constraints, side, digits, grids, layers, houses } = position.variant ?? {};
  const isUsual = side === 9 && `${box}` === "3,3" && !(digits || grids || layers) && houses !== false;
  return {
    solveAsRead: Boolean(objection?.text),
    example: !hasPuzzle && !reply,
    play: isProper && mode === "givens" && !reply,
    countAgain: stopped,
    countOn: hasPuzzle && count > 1 && !exact && !stopped && request?.kind !== "count",
    step: solutions.length > 1,
    findNeedless: isProper && mode === "givens" && Boolean(genre?.needless) && request?.kind !== "needless",
    makeUnique: count > 1 && mode === "givens" && Boolean(genre?.makeUnique) && request?.kind !== "unique",
    rate: isProper && mode === "givens" && Boolean(genre?.rate) && request?.kind !== "rate",
    classic: isUsual && !objection && !constraints?.length && filledCells(position.givens).length > 0,
  };
}
