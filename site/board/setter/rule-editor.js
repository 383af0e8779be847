/**
 * Rules of one's own. This is the only place where code is run, and only its button does that. The code gets a
 * worker of its own, which Stop ends. What comes back is a clue of plain data, with the code as text.
 */

import { createBackend } from "../../../worker/api/backend.js";
import { button, causeOf, html, select } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { geometryOf } from "../../lib/geometry.js";
import { variantOf, withClue } from "./editing.js";
import { labelled } from "./fields.js";
import { EXAMPLES } from "./rule-examples.js";
import { boardOf } from "./toolbox.js";

/**
 * @import { Clue } from "../../../worker/api/variants.js"
 * @import { Draft } from "./rule-examples.js"
 */

const LANGUAGES = { python: "Python", regex: "Regular expression" };
const LOOKS = { line: "Line", cage: "Cage", dots: "Dots", shading: "Shading", none: "Not drawn" };
const DRAFT_KEY = "ninefold.tab.rule";

/** @param {Clue} clue */
export const isOwnRule = ({ type }) => type === "automaton" || type === "regex";

/** @type {(clue: Clue) => Draft} */
const draftOf = ({ type, source = "", pattern, text = "", look = "line" }) => ({
  language: type === "regex" ? "regex" : "python",
  source: pattern ?? source,
  text,
  look,
});

/** @returns {Draft} */
function lastDraft() {
  const [first] = Object.values(EXAMPLES);
  try {
    return JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "null") ?? first;
  } catch {
    return first;
  }
}

export class RuleEditor {
  /** What the setter has typed for new rules. A selected clue is shown in its place. */
  #draft = lastDraft();
  /** @type {{cells: number[], clue?: Clue} | undefined} */
  #target;
  /** @type {ReturnType<typeof createBackend> | undefined} */
  #backend;
  #isRunning = false;
  /** The code that has been run in this tab, and so is no stranger's. */
  #familiar = new Set([""]);
  #board;

  #inputs = {
    language: select(LANGUAGES, { id: "rule-language" }),
    source: html("textarea", {
      id: "rule-source",
      rows: 6,
      wrap: "off",
      maxlength: 5000,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
    }),
    text: html("input", { id: "rule-text", maxlength: 500 }),
    look: select(LOOKS, { id: "rule-look" }),
  };
  #examples = select(["Choose…", ...Object.keys(EXAMPLES)], { id: "rule-example" });
  #withLayers = html("input", { type: "checkbox" });
  #layers = html(
    "label",
    { class: "tick small" },
    this.#withLayers,
    "After each digit, pass its cell's layers",
  );
  #foreign = html(
    "p",
    { class: "notice warning" },
    "This code came with the puzzle, and has not been run. The button would run it on your device, so read it first.",
  );
  #run = button("", () => this.#make(), { class: "primary" });
  #stop = button("Stop", () => this.#abandon("Stopped. No rule was made."));
  #state = html("span", { class: "small muted" });
  #error = html("p", { class: "notice danger rule-error", role: "alert", hidden: true });
  element = html(
    "div",
    { class: "stack rule-editor", role: "group", "aria-label": "Rule of your own" },
    html(
      "div",
      { class: "side-by-side" },
      labelled("Start from", this.#examples),
      labelled("Written in", this.#inputs.language),
    ),
    this.#foreign,
    labelled("Code", this.#inputs.source),
    this.#layers,
    html(
      "div",
      { class: "side-by-side" },
      labelled("In words", this.#inputs.text),
      labelled("Look", this.#inputs.look),
    ),
    html("div", { class: "cluster" }, this.#run, this.#stop, this.#state),
    this.#error,
  );

  /** @param {import("../board.js").BoardView} board */
  constructor(board) {
    this.#board = board;
    this.#fill(this.#draft);
    // Safari would take the focus out of the editor, and the board would come back over the button.
    this.#run.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.addEventListener("input", ({ target }) => {
      if (target === this.#examples && this.#examples.selectedIndex)
        this.#fill(EXAMPLES[this.#examples.value]);
      this.#examples.selectedIndex = 0;
      if (this.#target?.clue) return;
      this.#draft = this.#typed;
      try {
        sessionStorage.setItem(DRAFT_KEY, JSON.stringify(this.#draft));
      } catch {
        // The board reports storage that does not work.
      }
    });
  }

  /** @returns {Draft} */
  get #typed() {
    const { language, source, text, look } = this.#inputs;
    return { language: language.value, source: source.value, text: text.value, look: look.value };
  }

  /** @param {{cells: number[], clue?: Clue}} [target] The cells for a new rule, or the rule to change. */
  show(target) {
    const { cells = [], clue } = target ?? {};
    if (clue !== this.#target?.clue) this.#fill(clue ? draftOf(clue) : this.#draft);
    if (!target && this.#backend) this.#abandon("");
    this.#target = target;
    this.element.hidden = !target;
    this.#layers.hidden = Boolean(clue) || !geometryOf(this.#board.position).behind.length;
    this.#foreign.hidden = this.#familiar.has(clue?.source ?? "");
    this.#run.textContent = clue ? "Change the rule" : "Add the rule";
    this.#run.ariaDisabled = `${this.#isRunning}`;
    this.#stop.hidden = !this.#isRunning;
    this.#state.textContent = this.#isRunning ? "Running…" : counted((clue?.cells ?? cells).length, "cell");
  }

  /** @param {Draft} draft */
  #fill(draft) {
    for (const [name, input] of Object.entries(this.#inputs)) input.value = Reflect.get(draft, name);
    this.#say("");
  }

  /** @param {string} message */
  #say(message) {
    [this.#error.textContent, this.#error.hidden] = [message, !message];
  }

  /** @param {string} message */
  #abandon(message) {
    this.#backend?.close();
    [this.#backend, this.#isRunning] = [undefined, false];
    this.#say(message);
    this.show(this.#target);
  }

  async #make() {
    if (!this.#target || this.#isRunning) return;
    const [board, draft, { cells: drawn, clue: old }] = [this.#board, this.#typed, this.#target];
    const [puzzle, geometry] = [boardOf(board.position), geometryOf(board.position)];
    const behind = this.#withLayers.checked ? geometry.behind : [];
    const cells =
      old?.cells ??
      drawn.flatMap((cell) => [
        cell,
        ...(cell < geometry.size ? behind : []).map(({ first }) => first + cell),
      ]);
    if (!cells.length) return this.#say("Choose its cells on the board first.");
    // New words or another look need no code, which a rule from elsewhere may not have.
    if (old && draft.source === draftOf(old).source && draft.language === draftOf(old).language)
      return this.#put({ ...old, text: draft.text, look: draft.look }, old);

    const backend = this.#backend ?? createBackend({ poolSize: 1 });
    [this.#backend, this.#isRunning] = [backend, true];
    this.#say("");
    this.show(this.#target);
    const { value } = await backend
      .python("setter.own_rule", { puzzle, cells, ...draft })
      .catch((error) => ({ value: { error: causeOf(error) } }));
    if (backend !== this.#backend) return;
    this.#isRunning = false;
    this.#familiar.add(draft.source);
    this.show(this.#target);
    if (!value.clue) this.#blame(value, draft.source);
    else if (geometryOf(board.position) === geometry) this.#put(value.clue, old);
  }

  /** @type {(clue: Clue, old?: Clue) => void} */
  #put(clue, old) {
    const { position } = this.#board;
    const { constraints } = variantOf(position);
    const at = old ? constraints.indexOf(old) : constraints.length;
    if (at >= 0) this.#board.setUp(withClue(position, at, clue));
    this.#board.focus();
  }

  /** Quotes the line at fault, and selects it. @type {(fault: {error: string, line?: number}, source: string) => void} */
  #blame({ error, line }, source) {
    const lines = source.split("\n");
    if (!line || line > lines.length) return this.#say(`No rule was made: ${error}`);
    this.#say(`Line ${line}: ${error}\n${lines[line - 1].trim()}`);
    const end = lines.slice(0, line).join("\n").length;
    this.#inputs.source.focus();
    this.#inputs.source.setSelectionRange(end - lines[line - 1].length, end);
  }
}
