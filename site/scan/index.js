/** A puzzle from a photo or a screenshot. The rest of this folder, and the reader, load with the first picture. */

import { receiveFiles, routeFiles } from "../lib/arrivals.js";
import { button, causeOf, html } from "../lib/dom.js";

/** @type {(element: HTMLElement, context: import("../context.js").Context) => void} */
export function mount(element, context) {
  /** @type {Promise<(file: File) => void> | undefined} */
  let scanner;
  receiveFiles("picture", (file) => {
    scanner ??= import("./scanner.js").then((module) => module.createScanner(context));
    scanner.then(
      (scan) => scan(file),
      (error) => context.notify(`The picture reader did not load: ${causeOf(error)}`, { tone: "warning" }),
    );
  });

  /** @type {(label: string, name: string, capture?: string) => HTMLElement[]} */
  function picker(label, name, capture) {
    const onchange = () => {
      routeFiles(input.files);
      input.value = "";
    };
    const input = html("input", {
      type: "file",
      accept: "image/*",
      capture,
      hidden: true,
      "aria-label": name,
      onchange,
    });
    return [button(label, () => input.click()), input];
  }
  // Only a phone or a tablet opens its camera for this.
  const camera = matchMedia("(pointer: coarse)").matches
    ? picker("Take a photo", "Photo of a puzzle", "environment")
    : [];
  element.append(
    html("div", { class: "cluster" }, ...camera, ...picker("Read a picture", "Picture of a puzzle")),
  );
}
