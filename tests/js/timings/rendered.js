// What the panel's own renderers make of a report, as plain text. A few lines stand in for the DOM.

import { conclusions } from "../../../site/timings/analysis/sentences.js";
import { mountGlance, timingsTable } from "../../../site/timings/views/bars.js";

class FakeElement {
  children = [];
  constructor(tag) {
    this.tag = tag;
  }
  setAttribute(name, value) {
    this[name] = value;
  }
  append(child) {
    this.children.push(child);
  }
  replaceChildren(...children) {
    this.children = children;
  }
  get textContent() {
    return plain(this.children.map((child) => child.textContent ?? child).join(""));
  }
  set textContent(text) {
    this.children = [text];
  }
  /** Descendants with this tag or class. */
  all(name) {
    const matches = (child) => child.tag === name || child.class?.split(" ").includes(name);
    return this.children.flatMap((child) => [
      ...(matches(child) ? [child] : []),
      ...(child.all?.(name) ?? []),
    ]);
  }
  text(name) {
    return this.all(name)[0]?.textContent;
  }
}
globalThis.document = { createElement: (tag) => new FakeElement(tag) };

export const plain = (text) => text.replaceAll("\u00a0", " ");
const markOf = (element) => element.all("fill")[0]?.class.split(" ")[1];

export const tableOf = (report) =>
  timingsTable(report, false)
    .all("tbody")
    .map(({ children: [heading, ...lines] }) => ({
      heading: heading.textContent,
      rows: lines.map((line) => ({
        name: line.text("th"),
        time: line.text("time"),
        verdict: line.text("speed-up"),
        mark: markOf(line),
        length: Number(/width: (.*)%/.exec(line.all("fill")[0]?.style)?.[1]),
      })),
    }));

export function glanceOf(report, status = "Measuring…") {
  const [slot, line] = [new FakeElement("div"), new FakeElement("p")];
  mountGlance(slot, line)(report, true, status);
  const items = slot.all("li");
  return {
    rows: items.map((item) => item.textContent),
    marks: items.map(markOf),
    sentence: slot.all("p")[1].textContent,
    headline: line.textContent,
  };
}

export const said = (report) =>
  Object.fromEntries(conclusions(report).map(({ topic, sentences }) => [topic, sentences.map(plain)]));
