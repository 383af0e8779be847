// Saving a run to a file, and opening one beside it.

import { receiveFiles } from "../../lib/arrivals.js";
import { button, causeOf, html } from "../../lib/dom.js";
import { saveFile } from "../../lib/downloads.js";
import { sideBySide } from "./tables.js";

/** @import { Report } from "../report/report.js" */

const loadFormats = () => import("../report/files.js");

/** @param {() => Report | undefined} currentReport @param {() => void} onChange */
export function exchange(currentReport, onChange) {
  /** @type {Report | undefined} */
  let opened;
  const error = html("p", { class: "notice danger", role: "alert" });
  const [title, body] = [html("h3"), html("div", { class: "stack" })];
  const toolbar = html("div", { class: "cluster toolbar" }, title, button("Close", close));
  const card = html("section", { class: "card stack opened", "aria-label": "Opened run", tabindex: -1 });
  card.append(toolbar, body);

  /** @param {string} message */
  function refuse(message) {
    error.textContent = message;
    error.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} kind */
  async function save(kind) {
    const report = /** @type {Report} */ (currentReport());
    const { toCsv, toJson } = await loadFormats();
    const [text, type] = kind === "csv" ? [toCsv(report), "text/csv"] : [toJson(report), "application/json"];
    const stamp = report.createdAt.slice(0, 19).replaceAll(":", "-");
    saveFile(new Blob([text], { type }), `ninefold-timings-${stamp}.${kind}`);
  }

  /** @param {File} file */
  async function open(file) {
    try {
      opened = await (await loadFormats()).readReport(file);
      [title.textContent, error.textContent] = [`Beside ${file.name}`, ""];
      onChange();
      card.focus();
    } catch (cause) {
      refuse(`${file.name} could not be opened. ${causeOf(cause)}`);
    }
    picker.value = "";
  }

  function close() {
    opened = undefined;
    onChange();
    opener.focus();
  }

  const onchange = () => picker.files?.[0] && open(picker.files[0]);
  const picker = html("input", { type: "file", accept: ".json,.csv", hidden: true, onchange });
  const opener = button("Open an export", () => picker.click());
  const savers = ["json", "csv"].map((kind) =>
    button(`Export ${kind.toUpperCase()}`, () => save(kind).catch((cause) => refuse(causeOf(cause)))),
  );
  receiveFiles("timings", open);

  /** Shows the opened run beside the current one, and returns it. */
  function showBeside() {
    for (const saver of savers) saver.disabled = !currentReport();
    card.hidden = !opened;
    body.replaceChildren(...(opened ? sideBySide(currentReport(), opened) : []));
    return opened;
  }
  return { buttons: html("div", { class: "cluster" }, ...savers, opener, picker), error, card, showBeside };
}
