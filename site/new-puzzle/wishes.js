/** What a new puzzle should be like: a kind, a size and a difficulty, and under a fold, all that an editor may ask. */

import { html } from "../lib/dom.js";
import { goTogether, KINDS, reaches } from "./kinds.js";

const DIFFICULTIES = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
  "": "Any",
};
const SYMMETRIES = {
  rotate180: "Half turn",
  rotate90: "Quarter turn",
  mirror: "Left and right",
  flip: "Top and bottom",
  diagonal: "Diagonal",
  none: "None",
};

/** @param {Record<string, string>} labels */
const optionsOf = (labels) =>
  Object.entries(labels).map(([value, label]) => html("option", { value }, label));

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => html("label", { class: "field" }, label, control);

/** @type {(name: string, limits: import("../lib/dom.js").Attributes) => HTMLInputElement[]} */
const range = (name, limits) =>
  ["Lowest", "Highest"].map((end) =>
    html("input", {
      type: "number",
      "aria-label": `${end} ${name}`,
      placeholder: end.toLowerCase(),
      ...limits,
    }),
  );

/** @type {(ends: HTMLInputElement[]) => import("../../worker/api/index.js").Span} */
const spanOf = ([low, high]) =>
  low.value || high.value
    ? [low.value ? low.valueAsNumber : null, high.value ? high.valueAsNumber : null]
    : null;

/** @param {import("../context.js").Context["backend"]} backend */
export function createWishes(backend) {
  const titles = Object.fromEntries(Object.entries(KINDS).map(([name, [title]]) => [name, title]));
  const kind = html("select", { "aria-label": "Kind of puzzle" }, ...optionsOf(titles));
  const side = html("select", { "aria-label": "Side of the new grid" });
  const second = html("select", {}, ...optionsOf({ ...titles, classic: "Nothing" }));
  const difficulty = html("select", { "aria-label": "Difficulty" }, ...optionsOf(DIFFICULTIES));
  const technique = html("select", {}, ...optionsOf({ "": "Any" }));
  const symmetry = html("select", {}, ...optionsOf(SYMMETRIES));
  const rating = range("rating", { min: 1, max: 12, step: 0.1 });
  const clues = range("number of clues", { min: 0 });
  const pattern = html("textarea", {
    rows: 2,
    spellcheck: "false",
    placeholder: "81 characters: x for a given, . elsewhere",
  });
  /** @type {(label: string, ends: HTMLElement[]) => HTMLElement} */
  const pair = (label, ends) =>
    html("fieldset", {}, html("legend", {}, label), html("div", { class: "wish-pair" }, ...ends));

  // A wish that says how hard or what shape makes way for itself.
  /** @type {(control: HTMLElement, other: HTMLSelectElement, value: string) => void} */
  const relaxes = (control, other, value) =>
    control.addEventListener("input", () => Object.assign(other, { value }));
  for (const control of [technique, ...rating]) relaxes(control, difficulty, "");
  relaxes(pattern, symmetry, "none");

  // Python may start only at a later try.
  backend.onStatus(({ runtime, state }) => {
    if (runtime === "wheel" && state === "ready" && fold.open) listTechniques().catch(() => {});
  });

  async function listTechniques() {
    const { value } = await backend.python("setting.techniques");
    if (technique.length === 1)
      technique.append(...value.map((/** @type {string} */ name) => html("option", {}, name)));
  }

  const isClassic = () => kind.value === "classic" && second.value === "classic" && side.value === "9";
  const forClassics = [technique, ...rating, pattern];
  function fitKind() {
    for (const option of second.options) option.disabled = !goTogether(kind.value, option.value);
    if (second.selectedOptions[0].disabled) second.value = "classic";
    const sides = KINDS[kind.value][1].filter((each) => KINDS[second.value][1].includes(each));
    const chosen = sides.includes(Number(side.value)) ? side.value : "9";
    side.replaceChildren(...sides.map((value) => html("option", { value }, `${value}×${value}`)));
    side.value = chosen;
    for (const [level, option] of [...difficulty.options].entries())
      option.disabled = !reaches([kind.value, second.value], Number(chosen), level);
    while (difficulty.selectedOptions[0].disabled) difficulty.selectedIndex--;
    for (const control of forClassics) control.disabled = !isClassic();
  }
  for (const control of [kind, side, second]) control.addEventListener("change", fitKind);
  fitKind();

  const fields = [
    field("Combined with", second),
    field("Hardest technique", technique),
    field("Symmetry", symmetry),
    pair("Rating", rating),
    pair("Clues", clues),
  ];
  const fold = html(
    "details",
    // The board reports it if Python fails.
    { ontoggle: () => listTechniques().catch(() => {}) },
    html("summary", {}, "Made to order"),
    html("div", { class: "wishes" }, ...fields),
    field("Pattern", pattern),
  );
  const read = () => ({
    kind: [kind.value, second.value],
    side: Number(side.value),
    difficulty: difficulty.value || null,
    symmetry: symmetry.value,
    clues: spanOf(clues),
    ...(isClassic() && {
      technique: technique.value || null,
      rating: spanOf(rating),
      pattern: pattern.value.trim() || null,
    }),
  });
  return { choices: [kind, side, difficulty], fold, read };
}
