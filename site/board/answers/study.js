/** The genre of variants: Python knows their rules, and the general kernel searches them. */

import { Analysis } from "../../../worker/api/analysis.js";
import { contradiction, needless } from "../../../worker/api/index.js";
import { asText, programIn, variantsOf } from "../../../worker/api/variants.js";
import { ask } from "../../lib/asking.js";
import { counted, formatCount, formatTime } from "../../lib/format.js";
import { geometryOf } from "../../lib/geometry.js";
import { filledCells, withDigit } from "../../lib/grid.js";
import { showHardestStep } from "../../lib/hardest-step.js";
import { afresh, digitsOf, positionOf } from "../../lib/position.js";
import { objectionTo } from "../../lib/unread.js";
import { keepDrawing, keptDrawing } from "../keeping/last-drawing.js";
import { Latest } from "./latest.js";

/**
 * @import { Puzzle } from "../../../worker/api/variants.js"
 * @import { Position } from "../../context.js"
 * @import { Geometry } from "../../lib/geometry.js"
 * @import { Request } from "./inquiry.js"
 * @import { Clashes, Finding, Genre, Search } from "./genre.js"
 *
 * @typedef {object} Drawing See _bridge/variants.py.
 * @property {Geometry} geometry That it was made for.
 * @property {string} svg
 * @property {number} margin
 * @property {string[]} legend
 * @property {string[]} unseen
 * @property {string[]} words
 * @property {number[][]} cells
 * @property {number[][]} regions
 * @property {number[][]} groups
 */

const ENGINE = "Variant kernel · Bare wasm · worker pool";
const MOST_NAMED = 40;
/** A search of fewer nodes is run again for Solve, to be timed. */
const SHORT_SEARCH = 1000;

/** @type {(position: Position) => Puzzle} */
export function puzzleOf({ givens, variant }) {
  if (!variant) throw new Error("The board holds a classic puzzle.");
  const { title, author, prose, warnings, solution, ...rules } = variant;
  return { ...rules, givens };
}

/** @implements {Genre} */
export class Study {
  /** @type {Drawing | undefined} The last that came, which may be an edit behind. */
  drawing;
  /** @type {(Clashes & {of: Position}) | undefined} Likewise. */
  lastClashes;
  /** @type {Analysis | undefined} */
  analysis;

  #drawings = new Latest();
  #checks = new Latest();
  /** @type {Position | undefined} The latest whose clashes were asked for. */
  #checked;
  #frame = 0;
  #onNews;
  #backend;

  /**
   * @param {import("../../context.js").Context["backend"]} backend
   * @param {() => void} onNews Called at most once a frame.
   */
  constructor(backend, onNews) {
    this.#onNews = onNews;
    this.#backend = backend;
    this.variants = variantsOf(backend);
    this.variants.prepare().catch(() => {});
  }

  /** @type {Genre["analyse"]} */
  analyse(position, { earlier, afresh: isAfresh, wantsCandidates }) {
    const puzzle = puzzleOf(position);
    const text = asText(puzzle);
    if (isAfresh) for (const asking of [this.#drawings, this.#checks]) asking.forget();
    const geometry = geometryOf(position);
    // Python answers in turn. A setter's edit is lowered first, so that it is searched while the page redraws.
    const isEdit = wantsCandidates && this.drawing?.geometry === geometry;
    if (!isEdit) this.#draw(puzzle, geometry);
    const last = earlier instanceof Analysis ? earlier : undefined;
    // Candidates that are no longer shown are not worth the search.
    const fits = last?.wantsCandidates === wantsCandidates || last?.complete;
    if (isAfresh || last?.text !== text || !fits) {
      const onChange = () => this.#announce();
      this.analysis = new Analysis(this.variants, puzzle, { earlier: last, wantsCandidates, onChange });
    } else this.analysis = last;
    if (isEdit) this.#draw(puzzle, geometry);
    this.#check(position, puzzle);
    return this.analysis;
  }

  /** @type {(puzzle: Puzzle, geometry: Geometry) => void} */
  #draw(puzzle, geometry) {
    const rules = asText({ ...puzzle, givens: "" });
    const kept = !this.drawing && keptDrawing(rules);
    if (kept) this.drawing = { ...kept, geometry };
    this.#drawings.want(rules, async () => {
      const { value } = await this.variants.ask("drawing", puzzle);
      this.drawing = { ...value, geometry };
      keepDrawing(rules, value);
      this.#announce();
    });
  }

  /** @type {(position: Position, puzzle: Puzzle) => void} */
  #check(position, puzzle) {
    const digits = digitsOf(position);
    const key = asText(puzzle) + digits;
    this.#checked = position;
    this.#checks.want(key, async () => {
      const { value } = await this.variants.ask("clashes", puzzle, { digits });
      const [text = ""] = value.words;
      this.lastClashes = {
        ...value,
        text,
        amongGivens: filledCells(position.entries).length ? "" : text,
        of: position,
      };
      this.#announce();
    });
  }

  /** @type {Genre["clashes"]} */
  clashes(position) {
    return position === this.#checked && this.#checks.isAnswered ? this.lastClashes : undefined;
  }

  /** @type {Genre["solve"]} */
  async solve(position, analysis, controls) {
    // A long search has been under way since the puzzle came up, and is not begun again.
    await analysis.decided;
    if (analysis.nodes >= SHORT_SEARCH)
      return {
        count: Math.min(analysis.count, 2),
        solution: analysis.solutions[0] ?? null,
        took: `${ENGINE}.`,
      };
    const program = await this.variants.lower(puzzleOf(position), controls);
    const began = performance.now();
    const { count, solutions } = await this.variants.search(program, controls);
    const took = `Took ${formatTime(Math.max(performance.now() - began, 0.1), 2)} (${ENGINE}).`;
    return { count, solution: solutions[0] ?? null, took };
  }

  /** @type {Required<Genre>["objection"]} */
  async objection(variant, analysis) {
    await analysis.decided;
    return objectionTo(this.#backend, variant, { count: analysis.count, solution: analysis.solutions[0] });
  }

  engineName() {
    return ENGINE;
  }

  /** @type {Genre["completion"]} */
  async completion(position, digits, signal) {
    const program = programIn(await this.variants.ask("lower_with", puzzleOf(position), { digits }, signal));
    return (await this.variants.search(program, { limit: 1, signal })).solutions[0] ?? null;
  }

  /** It keeps each entry in turn if it can. @type {Genre["nearest"]} */
  async nearest(position, signal) {
    let [kept, best] = [digitsOf(afresh(position)), this.analysis?.solutions[0] ?? null];
    for (const cell of filledCells(position.entries)) {
      const trial = withDigit(kept, cell, position.entries[cell]);
      /** @type {string | null} */
      const found = best?.[cell] === trial[cell] ? best : await this.completion(position, trial, signal);
      if (found) [kept, best] = [trial, found];
    }
    return best;
  }

  /** @type {Genre["renumbered"]} */
  renumbered = async (position, solution) => {
    if (!geometryOf(position).behind.some(({ look }) => look === "regions")) return solution;
    const game = { puzzle: asText(puzzleOf(position)), entries: position.entries, solution };
    return (await this.#backend.python("variant_hints.renumbered", game)).value;
  };

  /** @type {Genre["explanation"]} */
  explanation({ count }) {
    if (count) return;
    const none = "The regions cannot be filled, whatever the clues.";
    return this.#pruning("Looking for the contradiction", contradiction, "These cannot all hold:", none);
  }

  needless() {
    return this.#pruning("Trying each clue", needless, "Any one of these can go:", "Every clue is needed.");
  }

  /** @type {Request} */
  makeUnique = async ({ board, position, signal }, inquiry) => {
    const puzzle = asText(puzzleOf(position));
    const { value } = await this.#backend.python("setting.make_unique", { puzzle }, { signal });
    return () => {
      board.setUp(afresh({ ...position, givens: value.givens }));
      inquiry.finding = {
        heading: `Added ${counted(value.added.length, "given")}`,
        note: value.fewest ? "No fewer would do." : "Fewer might do: the search for them ran out of time.",
        marked: { cells: value.added.map((/** @type {number} */ cell) => ({ cell, role: "pattern" })) },
      };
      return undefined;
    };
  };

  /** @type {Request} */
  rate = async ({ position: { givens, variant }, signal, onProgress }, inquiry) => {
    // The walkthrough asks the same, and so gets this answer again at no cost.
    const position = positionOf(givens, undefined, undefined, variant);
    const { rating } = await ask(this.#backend, { name: "explain", position, without: [] }, signal, (share) =>
      onProgress({ share }),
    );
    return () => {
      inquiry.finding = rating && {
        heading: `Rated ${rating.value.toFixed(1)}: ${rating.label}`,
        note: `${rating.text} The walkthrough opens at the hardest step, and goes both ways.`,
      };
      showHardestStep();
      return undefined;
    };
  };

  /** @type {(label: string, prune: typeof needless, some: string, none: string) => Search} */
  #pruning(label, prune, some, none) {
    const { puzzle } = /** @type {Analysis} */ (this.analysis);
    return {
      label,
      find: async ({ signal, onProgress }) => {
        onProgress({ share: 0 });
        /** @type {Awaited<ReturnType<typeof needless>> & {note?: string}} */
        const found = await prune(puzzle, { signal, onProgress: (share) => onProgress({ share }) });
        const numbers = found.map(({ number }) => number);
        return { heading: found.length ? some : none, note: found.note, ...this.#named(numbers, puzzle) };
      },
    };
  }

  /** @type {(numbers: number[], puzzle: Puzzle) => Finding} They count the constraints, and then the givens. */
  #named(numbers, { givens, constraints }) {
    const { words, cells, geometry } = /** @type {Drawing} */ (this.drawing);
    const givenOf = (/** @type {number} */ number) => filledCells(givens)[number - constraints.length];
    const clues = numbers
      .slice(0, MOST_NAMED)
      .map(
        (number) =>
          words[number] ??
          `The given ${geometry.spelt(givens[givenOf(number)])} in ${geometry.nameOf(givenOf(number))}.`,
      );
    if (numbers.length > MOST_NAMED) clues.push(`And ${formatCount(numbers.length - MOST_NAMED)} more.`);
    const named = numbers.flatMap((number) => cells[number] ?? givenOf(number));
    return { clues, marked: { clues: numbers, cells: named.map((cell) => ({ cell, role: "pattern" })) } };
  }

  /** @param {number} cell */
  peersOf(cell) {
    return this.drawing?.groups.filter((group) => group.includes(cell)).flat() ?? [];
  }

  /** @type {(position: Position) => Promise<number[]>} */
  async allowed(position) {
    return (await this.variants.ask("allowed", puzzleOf(position), { digits: digitsOf(position) })).value;
  }

  /** @param {Position} position */
  async link(position) {
    const { title, author, prose, warnings, solution } = position.variant ?? {};
    const marks = position.marks.some(Boolean) ? position.marks : [];
    const game = { title, author, prose, warnings, solution, entries: position.entries, marks };
    const { value } = await this.variants.ask("fragment", puzzleOf(position), game);
    return `${location.origin}${location.pathname}${value}`;
  }

  #announce() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#onNews();
    });
  }
}
