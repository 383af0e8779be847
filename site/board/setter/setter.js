/** Draws, edits and deletes clues, by pointer or by keyboard. The puzzle changes while the drag goes on. */

import { button, byId, html, setText } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { SYMBOLS } from "../../lib/grid.js";
import { notify } from "../../lib/notices.js";
import { samePosition } from "../../lib/position.js";
import { listenForDrags } from "./dragging.js";
import { cellsIn, drawnClue, isSameMark, variantOf, withClue, withRegion } from "./editing.js";
import { Fields, labelled } from "./fields.js";
import { GESTURES } from "./gestures.js";
import { isOwnRule, RuleEditor } from "./rule-editor.js";
import { Stroke } from "./stroke.js";
import { GIVENS, OWN, REGIONS, Toolbox } from "./toolbox.js";

/**
 * @import { Clue } from "../../../worker/api/variants.js"
 * @import { Position } from "../../context.js"
 */

const KEYS = "By keyboard, Enter starts one and Shift with an arrow, or Shift+Enter, carries it on.";
/** @type {Record<string, string>} */
const HELP = {
  [GIVENS]: "Type givens, or choose a tool to draw clues.",
  [REGIONS]: `Drag over the cells of a region. ${KEYS}`,
  [OWN]: `Drag over or tap its cells, in order. ${KEYS}`,
};
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Setter {
  /** The clue that is being edited, or -1. */
  selected = -1;
  isDragging = false;

  /** @type {{stroke: Stroke, before: Position, at: number, regions: number[][]} | undefined} With what it started from. */
  #drawing;
  /** @type {Position | undefined} The last edit, if the next may take its place in the history. */
  #amendable;
  #editing = false;
  #cagesMayOverlap = false;
  #board;
  #study;
  #editor;
  #fields = new Fields((clue) => this.#replace(clue));
  #delete = button("Delete clue", () => this.remove(this.selected));
  #next = button("Start another", () => this.select(-1));
  #own = html("input", { type: "checkbox", onchange: () => this.#board.setOwn(this.#own.checked) });
  #help = html("p", { class: "small muted", "aria-live": "polite" });

  /** @param {import("../variants.js").Studio} studio */
  constructor(studio) {
    const { board, study } = studio;
    this.#board = board;
    this.#study = study;
    this.toolbox = new Toolbox(studio, () => this.select(-1));
    this.#editor = new RuleEditor(board);
    const element = html(
      "div",
      { class: "stack setter variant-only" },
      this.toolbox.common,
      html(
        "div",
        { class: "toolbox" },
        labelled("Tool", this.toolbox.list),
        this.#fields.element,
        this.#next,
        this.#delete,
      ),
      this.#help,
      this.#editor.element,
      html("label", { class: "tick small" }, this.#own, "I am setting this puzzle: show its true candidates"),
    );
    byId("verdict").after(element);
    listenForDrags(board, {
      isOn: () => this.hasTool,
      start: (cell, carriesOn) => {
        this.isDragging = true;
        if (carriesOn && this.#drawing) this.#reach(cell, true);
        else this.#begin(cell);
      },
      reach: (cell) => this.#reach(cell),
      end: () => {
        this.isDragging = false;
        board.draw();
      },
    });
    board.subscribe(() => this.#editing || this.#forget());
    board.onDraw(() => {
      element.hidden = board.mode !== "givens";
      board.frame.classList.toggle("drawing", this.hasTool);
      if (board.position.variant) this.#show();
    });
  }

  get hasTool() {
    const { mode, previewing, position } = this.#board;
    return this.toolbox.chosen !== GIVENS && mode === "givens" && !previewing && Boolean(position.variant);
  }

  /** The cells of the stroke so far. */
  get path() {
    return this.#drawing?.stroke.cells ?? [];
  }

  get #geometry() {
    return geometryOf(this.#board.position);
  }

  get #tool() {
    return this.toolbox.toolFor(this.toolbox.chosen);
  }

  /** @returns {Clue | undefined} */
  get #clue() {
    return this.#board.position.variant?.constraints[this.selected];
  }

  /** @param {number} at */
  select(at) {
    this.#forget();
    this.selected = at;
    const clue = this.#clue;
    if (clue)
      this.toolbox.list.value = isOwnRule(clue) ? OWN : (this.toolbox.toolFor(clue.type)?.type ?? GIVENS);
    this.#board.draw();
  }

  /** @param {number} at */
  remove(at) {
    if (at >= 0) this.#board.setUp(withClue(this.#board.position, at, null));
    this.#board.focus();
  }

  /** @param {KeyboardEvent} event In the grid. */
  takesKey({ key, shiftKey, ctrlKey, metaKey }) {
    if (!this.hasTool || ctrlKey || metaKey) return false;
    const { cursor } = this.#board;
    if (key === "Delete") this.remove(this.selected);
    else if (key === "Enter" && !(shiftKey && this.#drawing)) this.#begin(cursor);
    else if (key === "Enter") this.#reach(cursor, true);
    else if (shiftKey && key in ARROWS) {
      const [next] = this.#geometry.beyond(cursor, ARROWS[key]);
      if (!this.path.includes(cursor)) this.#begin(cursor);
      if (next !== undefined) this.#reach(next);
    } else return false;
    return true;
  }

  /** With a tool in hand, digits go into the selected clue. @param {number | null} digit Null takes one back. */
  takesDigit(digit) {
    if (this.hasTool) this.#fields.type(digit === null ? null : SYMBOLS[digit]);
    return this.hasTool;
  }

  /** What is typed into a clue is one step in the history, after that of its drag. @param {Clue} clue */
  #replace(clue) {
    if (this.#drawing) this.#drawing = this.#amendable = undefined;
    this.#edit(
      clue === this.#clue ? this.#board.position : withClue(this.#board.position, this.selected, clue),
    );
  }

  /** Starts a clue, or takes up the one of this type that is in the cell. @param {number} cell */
  #begin(cell) {
    const [board, geometry, type] = [this.#board, this.#geometry, this.toolbox.chosen];
    const [before, gesture] = [board.position, GESTURES[this.#tool?.gesture ?? ""]];
    const [{ constraints }, regions] = [variantOf(before), this.#study.drawing?.regions ?? []];
    // A rule of one's own gathers its cells from any number of strokes, until its button is pressed.
    const gathered = type === OWN && !this.#clue ? this.path : [];
    const found = constraints.findLastIndex(
      (clue) =>
        (type === OWN ? isOwnRule(clue) && !gathered.length : clue.type === type) &&
        (gesture?.needsRegions ? [clue.counter] : cellsIn(clue)).includes(cell),
    );
    const isPart = Boolean(gesture?.addsToSelected && this.#clue && found !== this.selected);
    const at = isPart ? this.selected : found;
    const old = at < 0 ? [] : (gesture?.pathOf?.(constraints[at], geometry) ?? []);
    const carriesOn = gesture?.isArea ? old.length > 0 : old.at(-1) === cell;
    const unfinished = regions.find(
      (region) => region.includes(cell) && region.length < geometry.digits.length,
    );
    const stroke = new Stroke(cell, {
      old: carriesOn ? old : type === REGIONS ? unfinished : gathered,
      isArea: gesture?.isArea || type === REGIONS,
      geometry,
    });
    this.#forget();
    this.#drawing = { stroke, before, at: carriesOn || isPart ? at : constraints.length, regions };
    this.selected = at;
    board.moveTo(cell);
    // A tap on a clue selects it. Only a drag changes it, or starts another there.
    const isNewCorner = this.#tool?.gesture === "corner" && constraints[at]?.cells?.[0] !== cell;
    if (gesture && (at < 0 || isPart || isNewCorner)) this.#apply();
  }

  /**
   * @param {number} cell
   * @param {boolean} isMeant Whether it was picked by itself, and so is no overshoot.
   * @returns {boolean} Whether the stroke got there.
   */
  #reach(cell, isMeant = false) {
    if (!this.#drawing || (!isMeant && this.#wouldOverlap(cell))) return false;
    const [tool, isOwn] = [this.#tool, this.toolbox.chosen === OWN];
    const canClose = isOwn || Boolean(tool?.closing || tool?.fields.some(({ name }) => name === "loop"));
    this.#drawing.stroke.reach(cell, canClose);
    if (isOwn) this.selected = -1;
    this.#board.moveTo(cell);
    if (!isOwn) this.#apply();
    return true;
  }

  /** If so, says so. @param {number} cell */
  #wouldOverlap(cell) {
    const { constraints } = variantOf(this.#board.position);
    const isTaken = constraints.some(
      ({ type, cells }) => type === this.toolbox.chosen && cells?.includes(cell),
    );
    if (!this.#tool?.is_cage || this.#cagesMayOverlap || !isTaken || this.path.includes(cell)) return false;
    const run = () => {
      this.#cagesMayOverlap = true;
    };
    const message = `The cage stops short of ${this.#geometry.nameOf(cell)}, which is in another.`;
    notify(message, { action: { label: "Let cages overlap", run } });
    return true;
  }

  #apply() {
    if (!this.#drawing) return;
    const [{ stroke, before, at, regions }, tool] = [this.#drawing, this.#tool];
    if (!tool)
      return this.#edit(
        withRegion(
          before,
          regions,
          stroke.cells.map((cell) => this.#geometry.frontOf(cell)),
        ),
      );
    const { constraints } = variantOf(before);
    const clue = drawnClue(tool, stroke, this.#geometry, constraints[at]);
    if (!clue) return this.#amendable && this.#edit(before);
    // A drag over the cells of a clue that cannot be carried on selects that clue.
    const same =
      at < constraints.length ? -1 : constraints.findIndex((other) => isSameMark(other, clue, tool));
    this.selected = same < 0 ? at : same;
    this.#edit(same < 0 ? withClue(before, at, clue) : before);
  }

  /** @param {Position} position */
  #edit(position) {
    const board = this.#board;
    if (samePosition(position, board.position)) return board.draw();
    this.#editing = true;
    if (this.#amendable === board.position) board.amend(position);
    else board.setUp(position);
    const isUndone = this.#drawing && samePosition(position, this.#drawing.before);
    [this.#amendable, this.#editing] = [isUndone ? undefined : board.position, false];
  }

  #forget() {
    this.selected = -1;
    this.#drawing = this.#amendable = undefined;
    this.#fields.forget();
  }

  #show() {
    const [clue, tool, { chosen }] = [this.#clue, this.#tool, this.toolbox];
    const gesture = GESTURES[tool?.gesture ?? ""];
    this.#fields.show(tool, tool && clue, this.#geometry);
    this.#delete.disabled = !clue;
    this.#next.hidden = !(chosen === OWN ? clue || this.path.length : gesture?.addsToSelected && clue);
    this.#own.checked = this.#board.game.isOwn;
    const cells = this.#drawing?.stroke.isClosed ? [...this.path, this.path[0]] : this.path;
    const target = { cells, clue: this.isDragging ? undefined : clue };
    this.#editor.show(this.hasTool && chosen === OWN ? target : undefined);
    const typing = tool?.fields.length && tool.fields[0].form !== "flag" ? " Then type its value." : "";
    const how = HELP[chosen] ?? `${gesture?.help}${typing} ${KEYS}`;
    const text = (clue && this.#study.drawing?.words[this.selected]) || how;
    setText(this.#help, text);
  }
}
