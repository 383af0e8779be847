/** The genre of classic puzzles. Only its repairs, and `nearest`, wait for Python. */

import { clashesIn } from "../../../worker/clashes.js";
import { afterPaint, causeOf } from "../../lib/dom.js";
import { formatTime, sentence } from "../../lib/format.js";
import { allowedMarks, CELLS, EMPTY_LINE, isSparse, PEERS, unitName } from "../../lib/grid.js";
import { digitsOf } from "../../lib/position.js";
import { shareLink } from "../keeping/links.js";
import { later } from "../on-demand.js";
import { Count } from "./count.js";
import { defaultEngines, engineName, QUICK_ENGINES, solveLine } from "./engines.js";
import { mountPicker } from "./picker.js";

/**
 * @import { Diagnosis } from "../../../worker/api/index.js"
 * @import { Genre } from "./genre.js"
 */

/** The first answer does not wait for these. */
const calls = () => import("../../../worker/api/index.js");

/** @param {ReturnType<typeof clashesIn>} clashes */
function clashSentence(clashes) {
  if (!clashes.length) return "";
  const { digit } = clashes[0];
  const named = clashes.filter((clash) => clash.digit === digit).slice(0, 3);
  const units = new Intl.ListFormat("en-GB").format(named.map(({ unit }) => unitName(unit)));
  const others = clashes.length > named.length ? ", and there are other clashes" : "";
  return sentence(`${units} ${named.length === 1 ? "has" : "have"} more than one\u00a0${digit}${others}`);
}

/** @type {Pick<Genre, "clashes" | "peersOf" | "allowed">} */
export const CLASSIC_RULES = {
  clashes(position) {
    const found = clashesIn(digitsOf(position));
    const amongGivens = clashSentence(clashesIn(position.givens));
    return {
      cells: found.flatMap(({ cells }) => cells),
      clues: [],
      text: clashSentence(found),
      amongGivens,
    };
  },

  peersOf: (cell) => PEERS[cell],
  allowed(position) {
    const digits = digitsOf(position);
    return CELLS.map((cell) => allowedMarks(digits, cell));
  },
};

/** @type {(backend: import("../../context.js").Context["backend"]) => Genre} */
export function classicGenre(backend) {
  const chosenEngines = mountPicker(backend);
  const python = () => backend.status("wheel");
  /** @type {Promise<unknown>} A call cannot be interrupted, so fast typing must not queue one for each key. */
  let lastCall = Promise.resolve();

  /** @type {(givens: string, signal: AbortSignal) => Promise<Diagnosis>} */
  async function diagnose(givens, signal) {
    const call = lastCall.then(async () => {
      signal.throwIfAborted();
      // Or every key would start Pyodide again.
      if (python().state === "failed") throw new Error(python().cause);
      return (await calls()).diagnose(givens);
    });
    lastCall = call.catch(() => {});
    return call;
  }

  return {
    ...CLASSIC_RULES,

    analyse({ givens }, { earlier, afresh, onChange }) {
      if (!afresh && earlier instanceof Count && earlier.givens === givens) return earlier;
      return new Count(
        { givens, invalid: clashesIn(givens).length > 0 },
        (limit, signal, isLong) =>
          solveLine(backend, isLong ? defaultEngines(backend, "pool") : QUICK_ENGINES, givens, {
            limit,
            signal,
          }),
        onChange,
      );
    },

    async solve({ givens }, _, controls) {
      // After a click, Chromium holds back a worker's reply until it has painted. That is not the engine's time.
      await afterPaint(controls.signal);
      const { count, solution, ms, computeMs, engine } = await solveLine(
        backend,
        chosenEngines(),
        givens,
        controls,
      );
      const share = computeMs && computeMs < ms / 2 ? `, ${formatTime(computeMs, 2)} of it computing` : "";
      // No browser's clock steps by more than a millisecond.
      const took = `Took ${ms ? formatTime(ms, 2) : "under 1\u00a0ms"}${share} (${engineName(engine)}).`;
      return { count, solution, took };
    },

    explanation(analysis, settingUp) {
      const { givens, count } = /** @type {Count} */ (analysis);
      if (count === 1 || givens === EMPTY_LINE || (count && settingUp && isSparse(givens))) return;
      return {
        label: `Looking for the slip${python().state === "ready" ? "" : ", as soon as Python has started"}`,
        find: ({ signal }) =>
          diagnose(givens, signal).then(
            async (diagnosis) => (await later()).findingOf(diagnosis, count > 0),
            (error) => {
              const cause = python().state === "failed" ? "they need the wheel." : causeOf(error);
              return { note: `Repairs cannot be suggested: ${cause}`, failed: true };
            },
          ),
      };
    },

    engineName: () => engineName(chosenEngines()[0]),
    completion: async (_, digits, signal) =>
      (await solveLine(backend, QUICK_ENGINES, digits, { limit: 1, signal })).solution,
    nearest: async ({ givens, entries }) => (await (await calls()).diagnose(givens, { entries })).solution,
    link: (position) => shareLink(position, location.href),
  };
}
