import { createBackend } from "../../../worker/api/backend.js";
import { respondOn } from "../../../worker/pool/respond.js";

export const LEETCODE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const SLOW = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

export const pack = (...lines) => new TextEncoder().encode(lines.join(""));
export const text = (bytes) => new TextDecoder().decode(bytes);

/** Seeded boards with one solution, several, or none. */
export function boards(count) {
  let state = 1;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return Array.from({ length: count }, () => {
    const cells = [...SOLVED];
    for (let blanks = below(80); blanks > 0; blanks--) cells[below(81)] = ".";
    if (below(3) === 0) cells[below(81)] = 1 + below(9);
    return cells.join("");
  });
}

/** A worker that speaks the real protocol through a real port, but lives in this thread. */
class FakeWorker extends EventTarget {
  #channel = new MessageChannel();
  requests = [];
  deaf = false;

  constructor() {
    super();
    respondOn(this.#channel.port2);
    this.#channel.port1.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent("message", { data }));
  }

  postMessage(message, transfer) {
    this.requests.push(message.type);
    if (!this.deaf) this.#channel.port1.postMessage(message, transfer);
  }

  terminate() {
    this.#channel.port1.close();
  }
}

/** A backend that closes with the test, and the workers that it has started. */
export function fakeBackend(test, options = {}) {
  const workers = [];
  const spawn = () => workers[workers.push(new FakeWorker()) - 1];
  const backend = createBackend({ spawn, poolSize: 3, ...options });
  test.after(() => backend.close());
  return { backend, workers };
}
