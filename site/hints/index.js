/** Hints in stages (where to look, which technique, why, apply), and the way into a walkthrough. */

import { ask } from "../lib/asking.js";
import { causeOf, html, loadStyles } from "../lib/dom.js";
import { onShowHardestStep } from "../lib/hardest-step.js";
import { isEmpty, positionOf } from "../lib/position.js";
import { hardestIn, openFrames, pathFrames, tourWithin } from "./frames.js";
import { Options } from "./options.js";
import { assumption, bringIntoView, button, heading, legend, offerWithin, sentence } from "./parts.js";
import { changeOf, highlightsOf } from "./steps.js";
import { Walkthrough } from "./walkthrough.js";

/**
 * @import { Context, Position } from "../context.js"
 * @import { Question } from "../lib/asking.js"
 * @import { Answer, Stage, Step } from "./steps.js"
 * @typedef {{step: Step, position: Position, stage: number}} Hint `position` has the marks to show beside it.
 */

/** @type {{name: Stage, title?: string, onward: string}[]} */
const STAGES = [
  { name: "where", title: "Where to look", onward: "Which technique?" },
  { name: "what", title: "The technique", onward: "Why?" },
  { name: "why", onward: "Apply" },
];

const NO_STEPS = "The puzzle is finished, so no steps are left.";

class Hints {
  /** @type {Hint | null} */
  #hint = null;
  /** @type {AbortController | null} */
  #request = null;
  #backend;
  #board;
  #walkthrough;

  // One button leads through every stage, so that neither the pointer nor the focus has to move.
  #onward = button("Hint", (event) => this.#advance(event), "primary hint-onward");
  #showPath = button("Show every step", () => this.#explain());
  #showOpen = button("What is open now?", () => this.#listOpen());
  #showWithin = button("", () => this.#enter());
  #options = new Options(() => this.#reset());
  #close = button("Close", () => this.#dismiss(), "quiet");
  #text = html("div", { class: "hint-text", "aria-live": "polite" });
  /** @type {HTMLProgressElement} */
  #progress = html("progress", { "aria-label": "Cells worked out" });
  #panel = html(
    "div",
    { class: "hint-panel", role: "group", "aria-label": "Hints" },
    html("div", { class: "cluster" }, this.#onward, this.#showPath, this.#showOpen, this.#close),
    this.#text,
    this.#showWithin,
    this.#options.element,
  );

  /**
   * @param {HTMLElement} element
   * @param {Context} context
   */
  constructor(element, { backend, board }) {
    this.#backend = backend;
    this.#board = board;
    this.#walkthrough = new Walkthrough(board, () => this.#returnFromWalkthrough());
    element.append(this.#panel, this.#walkthrough.element);
    board.subscribe(() => this.#reset());
    onShowHardestStep(() => this.#showHardest());
    // Ahead of the board, which would end the preview.
    addEventListener("keydown", (event) => event.key === "Escape" && this.#escape(event), { capture: true });
    this.#draw();
  }

  /** @param {MouseEvent} event */
  async #advance({ detail }) {
    if (!this.#hint) return this.#fetchHint();
    const { step, position, stage } = this.#hint;
    if (stage + 1 < STAGES.length) return this.#show({ step, position, stage: stage + 1 });
    // The second half of a double click on "Why?" must not make a move that the player has yet to read.
    if (detail !== 2) this.#board.apply(changeOf(step, position));
  }

  #fetchHint() {
    return this.#ask("hint", {}, (answer) => {
      const [{ step, position }] = pathFrames(this.#board.position, answer);
      if (step) this.#show({ step, position, stage: 0 });
      else this.#say("The puzzle is finished, and every digit is right.");
    });
  }

  #explain() {
    return this.#ask("explain", { asRated: this.#options.asRated }, (answer) => {
      if (!answer.steps.length) return this.#say(NO_STEPS);
      this.#walk({ kind: "path", frames: pathFrames(this.#board.position, answer), summary: answer.summary });
    });
  }

  #listOpen() {
    return this.#ask("steps", {}, (answer) => {
      const frames = openFrames(this.#board.position, answer);
      if (frames.length) this.#walk({ kind: "open", frames });
      else this.#say(answer.candidates.some(Boolean) ? "None of the chosen techniques applies." : NO_STEPS);
    });
  }

  /** A rating is of the puzzle as it was set, whatever the player has entered or left out. */
  #showHardest() {
    const { givens, variant } = this.#board.position;
    const start = positionOf(givens, undefined, undefined, variant);
    this.#board.endPreview();
    bringIntoView(this.#panel);
    return this.#ask("explain", { position: start, without: [], asRated: true }, (answer) => {
      const frames = pathFrames(start, answer);
      this.#walk({ kind: "path", frames, summary: answer.summary }, hardestIn(frames));
    });
  }

  #enter() {
    if (this.#hint) this.#walk(tourWithin(this.#hint.position, this.#hint.step));
  }

  /**
   * @param {Question["name"]} name
   * @param {Partial<Question>} extra Besides, or in place of, the game and the chosen techniques.
   * @param {(answer: Answer) => void} use
   */
  async #ask(name, extra, use) {
    this.#reset();
    if (this.#board.lacksRules) return this.#say("No hint, since not all of the rules were read.");
    const { position } = this.#board;
    if (isEmpty(position)) return this.#say("Type in a puzzle first, or ask for a new one.");
    this.#request = new AbortController();
    const { signal } = this.#request;
    const starting = this.#backend.status("wheel").state !== "ready";
    this.#draw(sentence(starting ? "Loading the hint engine…" : "Thinking…", "hint-waiting muted"));
    try {
      const question = { name, position, without: this.#options.without, ...extra };
      const answer = await ask(this.#backend, question, signal, (share) => this.#showProgress(share));
      this.#reset();
      use(answer);
    } catch (error) {
      if (signal.aborted) return;
      this.#reset();
      const tone = error instanceof Error && error.name === "PuzzleError" ? "warning" : "danger";
      this.#draw(
        html(
          "p",
          { class: `notice ${tone}`, role: "alert" },
          `No hint: ${causeOf(error).replace(/\.?$/, ".")}`,
        ),
      );
    }
  }

  /** @param {number} share Of the blanks that the steps so far fill. */
  #showProgress(share) {
    if (!this.#progress.isConnected) this.#draw(sentence("Working it out…", "muted"), this.#progress);
    if (share) this.#progress.value = share;
    else this.#progress.removeAttribute("value");
  }

  /** @param {Hint} hint */
  #show(hint) {
    const { step, position, stage } = hint;
    const { name, title = step.technique } = STAGES[stage];
    this.#board.endPreview();
    const drawn = highlightsOf(step, name, position);
    // The hint outlasts the walk through its own argument.
    this.#board.highlight(drawn, () => this.#panel.hidden || this.#reset());
    this.#hint = hint;
    const text = [heading(title, `${stage + 1} of ${STAGES.length}`), sentence(step[name])];
    if (name === "what") text.push(sentence(step.where, "muted"));
    this.#draw(...text, ...(name === "why" ? [legend(step)] : []), assumption(step));
    bringIntoView(this.#panel);
  }

  /** @param {import("./frames.js").Tour} tour */
  #walk(tour, at = 0) {
    this.#panel.hidden = true;
    this.#walkthrough.open(tour, at);
  }

  #returnFromWalkthrough() {
    this.#panel.hidden = false;
    if (this.#walkthrough.element.contains(document.activeElement)) this.#onward.focus();
    if (this.#hint) this.#show(this.#hint);
  }

  /** @param {string} message */
  #say(message) {
    this.#draw(sentence(message));
  }

  /** @param {KeyboardEvent} event */
  #escape(event) {
    if (this.#walkthrough.element.hidden) return this.#dismiss();
    event.preventDefault();
    this.#walkthrough.leave();
  }

  #dismiss() {
    if (this.#panel.contains(document.activeElement)) this.#onward.focus();
    this.#reset();
  }

  #reset() {
    if (this.#hint) this.#board.highlight(null);
    this.#request?.abort();
    this.#request = null;
    this.#hint = null;
    this.#draw();
  }

  /** @param {HTMLElement[]} text */
  #draw(...text) {
    const hint = this.#hint;
    this.#onward.textContent = hint ? STAGES[hint.stage].onward : "Hint";
    this.#showPath.hidden = hint !== null;
    this.#showOpen.hidden = hint !== null;
    offerWithin(this.#showWithin, hint && STAGES[hint.stage].name === "why" ? hint.step : null);
    this.#close.hidden = !hint && !this.#request;
    this.#close.textContent = text.includes(this.#progress) ? "Cancel" : "Close";
    this.#text.replaceChildren(...text);
  }
}

/** @type {(element: HTMLElement, context: Context) => Promise<void>} */
export async function mount(element, context) {
  await loadStyles(new URL("hints.css", import.meta.url));
  new Hints(element, context);
}
