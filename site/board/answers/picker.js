/** The engine picker, and the notices about runtimes that failed. */

import { ENGINES, engineId, RUNTIMES } from "../../../worker/engines.js";
import { button, byId, html } from "../../lib/dom.js";
import { defaultEngines, engineName } from "./engines.js";

/** @import { Backend, Status } from "../../../worker/api/backend.js" */

/** @type {(backend: Backend, status: Status) => HTMLElement} */
function failureNotice(backend, { runtime, cause }) {
  // Another failure arrives as a status, like the first.
  const onclick = () => backend.prepare({ runtime, placement: "worker" }).catch(() => {});
  return html(
    "div",
    { class: "notice danger failure", role: "alert", id: `failure-${runtime}` },
    html(
      "p",
      {},
      html("strong", {}, `${RUNTIMES[runtime].label} failed. `),
      cause,
      runtime !== "js" && " The JavaScript engines still work.",
    ),
    button("Try again", onclick),
  );
}

/**
 * @param {Backend} backend
 * @returns {() => import("../../../worker/engines.js").Engine[]} The engines that Solve should try, in order.
 */
export function mountPicker(backend) {
  const select = byId("engine", HTMLSelectElement);
  const automatic = html("option", { value: "" });
  const groups = Object.entries(RUNTIMES).map(([runtime, { label }]) => {
    const engines = ENGINES.filter((engine) => engine.runtime === runtime);
    const options = engines.map((engine) => html("option", { value: engineId(engine) }, engineName(engine)));
    return html("optgroup", { label }, ...options);
  });
  select.append(automatic, ...groups);

  function nameAutomatic() {
    const engines = defaultEngines(backend);
    const first = engines.find(({ runtime }) => backend.status(runtime).state !== "failed") ?? engines[0];
    automatic.textContent = `${engineName(first)} (default)`;
  }

  nameAutomatic();
  backend.onStatus((status) => {
    nameAutomatic();
    // Interpreted Python fails only together with the wheel, and one notice is enough.
    if (status.state === "loading" || status.runtime === "python") return;
    document.getElementById(`failure-${status.runtime}`)?.remove();
    if (status.state === "failed") byId("failures").append(failureNotice(backend, status));
  });

  return () => {
    const chosen = ENGINES.filter((engine) => engineId(engine) === select.value);
    return chosen.length ? chosen : defaultEngines(backend);
  };
}
