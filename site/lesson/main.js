import { createBackend } from "../../worker/api/backend.js";
import { byId } from "../lib/dom.js";
import { pageHost } from "../lib/measuring/page-host.js";
import { experimentsOn } from "./experiments.js";
import { mountMeter } from "./meter.js";
import { mountSlicing } from "./slicing.js";

const experiments = experimentsOn(createBackend());
const host = pageHost();

for (const slot of document.querySelectorAll("[data-experiment]")) {
  mountMeter(slot, experiments[slot.getAttribute("data-experiment") ?? ""], host);
}
mountSlicing(byId("slicing-diagram"));
