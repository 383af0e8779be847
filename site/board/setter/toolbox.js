/**
 * The choice of tool: the common ones as buttons, and all of them in a list. They come from the classes of clue.
 *
 * @typedef {{name: string, form: string, start?: unknown}} Field
 * @typedef {object} Tool See _bridge/setter.py.
 * @property {string} type
 * @property {string} name
 * @property {string} gesture
 * @property {number} closing
 * @property {boolean} is_cage
 * @property {boolean} fits
 * @property {Field[]} fields
 * @property {object[]} starts
 */

import { asText } from "../../../worker/api/variants.js";
import { button, html } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { BLANK } from "../../lib/grid.js";
import { Latest } from "../answers/latest.js";
import { puzzleOf } from "../answers/study.js";
import { GESTURES, regionsIn } from "./gestures.js";

export const [GIVENS, REGIONS, OWN] = ["", "regions", "own"];
const BESIDES = { [GIVENS]: "Given digits", [REGIONS]: "Paint regions", [OWN]: "Rule of your own" };
const COMMON = [GIVENS, "cage", "thermo", "arrow", "difference", "ratio", "whisper", "renban", OWN];

/** The puzzle's board alone, as Python takes it. @param {import("../../context.js").Position} position */
export const boardOf = (position) =>
  asText({
    ...puzzleOf(position),
    givens: BLANK.repeat(position.givens.length),
    constraints: [],
    automata: [],
  });

export class Toolbox {
  /** @type {Tool[]} */
  tools = [];
  /** @type {number[] | null} The usual one for this board. */
  box = null;
  list = html("select", { id: "tool", onchange: () => this.#onChoice() });
  common = html("div", { class: "chips cluster", role: "group", "aria-label": "Common tools" });
  #onChoice;

  /**
   * @param {import("../variants.js").Studio} studio
   * @param {() => void} onChoice
   */
  constructor({ backend, board }, onChoice) {
    this.#onChoice = onChoice;
    const asking = new Latest();
    backend.onStatus(({ runtime, state }) => runtime === "wheel" && state === "ready" && asking.forget());
    this.#lay(false);
    board.onDraw(() => {
      const { position, mode } = board;
      if (!position.variant || mode !== "givens") return;
      const puzzle = boardOf(position);
      asking.want(puzzle, async () => {
        const { value } = await backend.python("setter.tools", { puzzle }, { pinned: true });
        [this.tools, this.box] = [value.tools, value.box];
        this.#lay(Boolean(regionsIn(geometryOf(position))));
        board.draw();
      });
      for (const chip of this.common.querySelectorAll("button"))
        chip.ariaPressed = `${chip.value === this.chosen}`;
    });
  }

  get chosen() {
    return this.list.value;
  }

  /** Undefined for a type that is not drawn. @param {string} [type] */
  toolFor(type) {
    return this.tools.find((tool) => tool.type === type && tool.gesture in GESTURES);
  }

  /** @param {boolean} hasRegions */
  #lay(hasRegions) {
    const { chosen } = this;
    const usable = this.tools
      .filter(({ gesture }) => gesture in GESTURES && (hasRegions || !GESTURES[gesture].needsRegions))
      .sort((one, other) => one.name.localeCompare(other.name, "en"));
    const names = { ...Object.fromEntries(usable.map(({ type, name }) => [type, name])), ...BESIDES };
    const option = (/** @type {string} */ value) => html("option", { value }, names[value]);
    const groups = [...new Set(Object.values(GESTURES).map(({ group }) => group))].map((label) => {
      const members = usable.filter(({ gesture }) => GESTURES[gesture].group === label);
      return html("optgroup", { label }, ...members.map(({ type }) => option(type)));
    });
    this.list.replaceChildren(...Object.keys(BESIDES).map(option), ...groups);
    this.list.value = chosen in names ? chosen : GIVENS;
    /** @param {string} value */
    const chip = (value) => {
      const onclick = () => {
        this.list.value = value;
        this.#onChoice();
      };
      return button(names[value], onclick, { value });
    };
    const common = COMMON.filter((type) => type in names);
    if (common.length !== this.common.children.length) this.common.replaceChildren(...common.map(chip));
  }
}
