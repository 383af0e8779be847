// A button that starts a measurement or cancels it, with its progress and its result.

import { causeOf, html, setText } from "../dom.js";

/** Two measurements at once would measure each other. */
let running = new AbortController();
export const cancelTask = () => running.abort();

/**
 * @typedef {(doing: string, fraction?: number) => void} Tell
 * @param {string} label
 * @param {(signal: AbortSignal, tell: Tell) => Promise<string>} work gives its result in words
 */
export function task(label, work) {
  const button = html("button", { type: "button", onclick }, label);
  const progress = html("progress", { "aria-label": `${label}: progress`, hidden: true });
  const result = html("p", { "aria-live": "polite" });

  /** @type {(busy: boolean, text: string, look: string, fraction?: number) => void} */
  function show(busy, text, look, fraction) {
    const name = busy ? "Cancel" : label;
    setText(button, name);
    progress.hidden = !busy;
    if (fraction === undefined) progress.removeAttribute("value");
    else progress.value = fraction;
    Object.assign(result, { ariaBusy: String(busy), textContent: text, className: look });
  }

  async function onclick() {
    const cancels = !progress.hidden;
    cancelTask();
    if (cancels) return;
    running = new AbortController();
    const { signal } = running;
    /** @type {typeof show} The work may outlive its cancellation, as a download does. */
    const update = (...state) => void (signal.aborted || show(...state));
    signal.onabort = () => progress.hidden || show(false, "Cancelled.", "muted");
    show(true, "", "muted");
    await work(signal, (doing, fraction) => update(true, doing, "muted", fraction)).then(
      (text) => update(false, text, "conclusion"),
      (error) => update(false, causeOf(error), "notice danger"),
    );
  }
  return { button, progress, result };
}
