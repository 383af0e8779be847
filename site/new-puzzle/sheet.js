/** A sheet of puzzles, which stays to be printed, downloaded or played until it is closed. */

import { html } from "../lib/dom.js";
import { saveFile } from "../lib/downloads.js";

/** @import { Made } from "./index.js" */

/** @type {(caption: string, drawing: string) => HTMLElement} */
const figure = (caption, drawing) =>
  html(
    "figure",
    {},
    html("figcaption", {}, caption),
    new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement,
  );

/** @type {(made: Made, place: number) => string} */
const captionOf = ({ rating }, place) =>
  rating ? `${place + 1}. Rated ${rating.value.toFixed(1)}, ${rating.label}` : `${place + 1}.`;

/** The sheet takes the board's place on paper until the player is back. @param {Made[]} made */
function printSheet(made) {
  const { givens, variant } = made[0].position;
  // Clues and large grids need more room to be read.
  const size =
    givens.length > 144 ? "large" : variant?.constraints.length || givens.length > 81 ? "medium" : "";
  const sheet = html(
    "div",
    { class: `sheet ${size}` },
    html("p", {}, [...new Set(made.flatMap(({ rules }) => rules))].join(" ")),
    html("div", { class: "puzzles" }, ...made.map((each, at) => figure(captionOf(each, at), each.drawing))),
    html("div", { class: "answers" }, ...made.map((each, at) => figure(`Solution ${at + 1}`, each.answer))),
  );
  document.body.append(sheet);
  document.body.classList.add("has-sheet");
  // A print dialog may lay the page out again and again.
  const back = new AbortController();
  function remove() {
    sheet.remove();
    document.body.classList.remove("has-sheet");
    back.abort();
  }
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, remove, { signal: back.signal });
  print();
}

/** @param {Made[]} made */
function download(made) {
  const name = made[0].position.variant ? "puzzles.jsonl" : "puzzles.txt";
  saveFile(
    new Blob(
      made.map(({ text }) => `${text}\n`),
      { type: "text/plain" },
    ),
    name,
  );
}

/** @type {(place: HTMLElement, made: Made[], play: (one: Made) => void) => void} */
export function showSheet(place, made, play) {
  /** @type {(label: string, onclick: () => void) => HTMLElement} */
  const button = (label, onclick) => html("button", { type: "button", class: "quiet", onclick }, label);
  place.replaceChildren(
    html(
      "fieldset",
      {},
      html("legend", {}, "Your sheet"),
      html(
        "div",
        { class: "sheet-choices" },
        ...made.map((one, at) => button(`Play ${at + 1}`, () => play(one))),
      ),
      html(
        "div",
        { class: "sheet-choices" },
        button("Print again", () => printSheet(made)),
        button("Download", () => download(made)),
        button("Discard", () => place.replaceChildren()),
      ),
    ),
  );
  printSheet(made);
}
