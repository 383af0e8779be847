/** Batches: a file of puzzles, solved by the pool, with totals, rows and a download. */

import { button, causeOf, html, loadStyles } from "../lib/dom.js";
import { saveFile } from "../lib/downloads.js";
import { counted, formatBytes, formatNumber, formatTime } from "../lib/format.js";
import { toCsv } from "./csv.js";
import { createIntake } from "./intake.js";
import { histogram, rateAll } from "./ratings.js";
import { Results } from "./results.js";
import { runBatch } from "./run.js";
import { createTable } from "./table.js";

/**
 * @import { Context } from "../context.js"
 * @import { Progress } from "./run.js"
 */

/** @param {unknown} message */
const alertOf = (message) => html("p", { class: "notice danger", role: "alert" }, causeOf(message));

/** @param {Progress} progress */
function paceOf({ records, seconds }) {
  const tally = counted(records, "puzzle");
  return `${tally} in ${formatTime(1000 * seconds, 2)}, ${formatNumber(records / seconds)} a second`;
}

/** One file's card. It runs one task at a time: first the batch, then any rating or download. */
class Batch {
  #results = new Results();
  #task = new AbortController();
  #name;
  /** Why the results end before the file does, or "". */
  #unfinished = "";
  #table;
  #bar = html("progress", { "aria-label": "Batch progress" });
  #running = html("p", { class: "muted small" });
  #outcome = html("p", { class: "batch-outcome", "aria-live": "polite" });
  #skipped = html("p", { class: "muted small" });
  #faults = html("div");
  #cancel = button("Cancel", () => this.cancel());
  #activity = html(
    "div",
    { class: "batch-activity" },
    html("div", {}, this.#bar, this.#running),
    this.#cancel,
  );
  #download = button("Download CSV", () => this.#save());
  #rate = button("Rate the puzzles", () => this.#addRatings());
  #histogram = html("div", { hidden: true });
  #backend;

  /**
   * @param {Blob} file
   * @param {string} name
   * @param {Context} context
   */
  constructor(file, name, { backend, board }) {
    this.#name = name;
    this.#backend = backend;
    this.#table = createTable(this.#results, board);
    const title = html("h3", {}, name, " ", html("span", { class: "muted small" }, formatBytes(file.size)));
    this.element = html(
      "div",
      { class: "card stack" },
      html(
        "div",
        { class: "batch-head" },
        html("div", {}, title, this.#outcome, this.#skipped),
        this.#rate,
        this.#download,
      ),
      // Apart from Download, so that the second press of a double tap on one cannot land on the other.
      this.#activity,
      this.#faults,
      this.#histogram,
      this.#table.element,
    );
    this.#perform("Starting Python, which reads the file…", (signal) => this.#solve(backend, file, signal));
  }

  cancel() {
    this.#task.abort();
  }

  /** @type {(doing: string, work: (signal: AbortSignal) => Promise<void>) => Promise<void>} */
  async #perform(doing, work) {
    this.#task = new AbortController();
    this.#running.textContent = doing;
    this.#bar.removeAttribute("value");
    this.#showBusy(true);
    try {
      await work(this.#task.signal);
    } catch (error) {
      if (!this.#task.signal.aborted) this.#faults.replaceChildren(alertOf(error));
    }
    this.#showBusy(false);
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    const wasCancelling = document.activeElement === this.#cancel;
    this.#activity.hidden = !busy;
    this.#download.hidden = this.#results.count() === 0;
    // Not `disabled`, which would drop the keyboard's focus.
    this.#download.ariaDisabled = this.#rate.ariaDisabled = String(busy);
    this.#rate.hidden = this.#results.rated === this.#results.rateable;
    this.#faults.hidden = !this.#faults.hasChildNodes();
    if (wasCancelling) this.#download.focus();
  }

  /** @type {(backend: Context["backend"], file: Blob, signal: AbortSignal) => Promise<void>} */
  async #solve(backend, file, signal) {
    let pace = "";
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      pace = paceOf(progress);
      this.#bar.value = progress.share;
      this.#running.textContent = `${Math.floor(100 * progress.share)}%: ${pace}`;
      this.#skipped.textContent = progress.skipped;
      this.#table.update();
    };
    try {
      await runBatch(backend, file, this.#results, { signal, onProgress });
    } catch (error) {
      const kept = counted(this.#results.count(), "puzzle");
      this.#outcome.textContent = `${signal.aborted ? "Cancelled" : "Stopped"} after ${kept}.`;
      this.#unfinished = `${this.#outcome.textContent} The rest of the file is missing from these results.`;
      throw error;
    }
    const workers = counted(backend.poolSize, "wasm worker");
    const nothingRead = this.#results.count() === this.#results.count("unreadable");
    this.#outcome.textContent = nothingRead ? "No puzzle could be read." : `Done: ${pace}, on ${workers}.`;
  }

  #addRatings() {
    if (!this.#activity.hidden) return;
    const results = this.#results;
    this.#perform("Rating the proper classic puzzles…", (signal) =>
      rateAll(this.#backend, results, signal, () => {
        this.#bar.value = results.rated / results.rateable;
        this.#histogram.hidden = false;
        this.#histogram.replaceChildren(histogram(results));
        this.#table.update();
      }),
    );
  }

  #save() {
    if (!this.#activity.hidden) return;
    this.#perform("Writing the CSV…", async (signal) => {
      const onProgress = (/** @type {number} */ rows) => {
        this.#bar.value = rows / this.#results.count();
      };
      const name = `${this.#name.replace(/\.\w+$/, "")}${this.#unfinished && "-partial"}-results.csv`;
      saveFile(await toCsv(this.#results, this.#unfinished, { signal, onProgress }), name);
    });
  }
}

/**
 * @param {HTMLElement} element
 * @param {Context} context
 */
export async function mount(element, context) {
  await loadStyles(new URL("batch.css", import.meta.url));
  /** @type {Batch | undefined} */
  let batch;
  const intake = createIntake(
    (file, name) => {
      batch?.cancel();
      batch = new Batch(file, name, context);
      while (intake.nextSibling) intake.nextSibling.remove();
      intake.after(batch.element);
    },
    (error) => context.notify(causeOf(error), { tone: "warning" }),
  );
  element.append(intake);
}
