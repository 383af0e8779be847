/**
 * The page's board with one game, which is stored nowhere.
 *
 * @import { Clashes } from "../answers/genre.js"
 * @import { Position } from "../../context.js"
 * @import { Rules } from "./opening.js"
 */

import { causeOf, html } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { BLANK, SYMBOLS } from "../../lib/grid.js";
import { digitsOf, revised } from "../../lib/position.js";
import { Latest } from "../answers/latest.js";
import { BoardView } from "../board.js";
import { commandFor } from "../input/keyboard.js";
import { mountPad } from "../input/pad.js";
import { Game } from "../keeping/game.js";
import { mountBar } from "../view/bar.js";
import * as layers from "../view/layers.js";
import { pictureOf } from "../view/picture.js";

const TOOLS = { marks: "Marks", "fill-marks": "Fill", undo: "Undo", redo: "Redo" };

/** @type {(position: Position, legend: string[]) => HTMLElement} */
function layout({ variant }, legend) {
  const tools = Object.entries(TOOLS).map(([id, name]) => html("button", { id, type: "button" }, name));
  const words = [
    variant?.prose,
    ...legend,
    ...(variant?.warnings ?? []).map((what) => `Not checked: ${what}`),
  ];
  return html(
    "div",
    { class: `stack ${variant ? "variant" : ""}` },
    html("div", { id: "board", class: "board" }),
    html(
      "div",
      { id: "controls", class: "controls stack" },
      html("fieldset", { id: "pad", class: "pad", "aria-label": "Number pad" }),
      html("div", { class: "tools" }, ...tools),
    ),
    html("p", { id: "verdict", role: "status" }),
    html("div", { part: "rules", class: "words" }, ...words.map((text) => text && html("p", {}, text))),
  );
}

/** @type {(position: Position) => any} In place of the page's saves. */
function forgetful(position) {
  const game = Object.assign(new Game([position]), { mode: "entries" });
  return {
    recall: () => ({ game, trail: { back: [], forward: [] } }),
    secure() {},
    remember() {},
    write() {},
  };
}

export class EmbeddedBoard extends BoardView {
  /** @type {Clashes | undefined} */
  #clashes;
  #checks = new Latest();
  #isLocked = false;
  /** @type {Rules} */
  #rules;
  /** @type {(type: "solved") => void} */
  #announce;

  /**
   * @param {ShadowRoot} root
   * @param {Position} position
   * @param {Rules} rules
   * @param {(type: "change" | "solved") => void} announce
   */
  constructor(root, position, rules, announce) {
    const { drawing } = rules;
    root.replaceChildren(layout(position, drawing?.legend ?? []));
    /** @param {string} text It stands until the next verdict. */
    const notify = (text) => {
      root.getElementById("verdict")?.replaceChildren(text);
      return () => {};
    };
    super(root, forgetful(position), notify);
    [this.#rules, this.#announce] = [rules, announce];
    const picture = drawing && pictureOf(drawing, Boolean(position.variant?.regions));
    const scenery = () => ({ picture, margin: picture?.margin, layers });
    const genre = /** @type {any} */ ({ ...rules, clashes: () => this.#clashes, scenery });
    this.genres = { classic: genre, variant: genre };
    mountPad(this);
    if (drawing) mountBar({ board: this, study: { drawing } });
    this.part("board").parentElement?.addEventListener("keydown", (event) => this.#press(event));
    this.subscribe(() => {
      announce("change");
      this.#judge();
    });
    this.#judge();
  }

  /** There is no Set up here. @type {BoardView["setMode"]} */
  setMode(mode) {
    if (mode !== "givens") super.setMode(mode);
  }

  /** @param {boolean} isLocked */
  lock(isLocked) {
    this.#isLocked = this.part("controls").hidden = isLocked;
    this.cells.grid.ariaReadOnly = `${isLocked}`;
    this.draw();
  }

  /** False if they are not this puzzle's. @param {string} entries */
  enter(entries) {
    const geometry = geometryOf(this.position);
    /** @type {(symbol: string, cell: number) => boolean} */
    const fits = (symbol, cell) =>
      symbol === BLANK || geometry.planeOf(cell).values.includes(SYMBOLS.indexOf(symbol));
    if (![geometry.size, geometry.places.length].includes(entries.length) || ![...entries].every(fits))
      return false;
    this.play(revised(this.position, { entries }));
    return true;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const inGrid = this.frame.contains(/** @type {Node} */ (event.target));
    const command = commandFor(event, inGrid, this);
    if (!command || event.altKey || (this.#isLocked && !/^(Arrow|Home|End)/.test(event.key))) return;
    event.preventDefault();
    this.focus();
    command(this);
  }

  #judge() {
    const { position } = this;
    const digits = digitsOf(position);
    this.#checks.want(digits, async () => {
      try {
        this.#clashes = await this.#rules.judge(position);
      } catch (error) {
        return void this.notify(`The rules cannot be checked: ${causeOf(error)}`);
      }
      if (digits !== digitsOf(this.position)) return;
      const isFull = !layers.knownValues({ position }, geometryOf(position), digits).includes(BLANK);
      const isSolved = isFull && !this.#clashes?.text;
      const done = position.variant?.warnings.length ? "No rule that was read is broken." : "Solved.";
      this.notify(isSolved ? done : (this.#clashes?.text ?? ""));
      this.draw();
      if (isSolved && !position.variant?.warnings.length) this.#announce("solved");
    });
  }
}
