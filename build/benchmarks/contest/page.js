// The page's side of in_browser.py. `assets` is a global set by build/browser.py.
globalThis.contest = {
  /** @type {Uint8Array[]} */
  kept: [],

  /** @param {string} source of worker.js */
  open(source) {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.worker = new Worker(url, { type: "module" });
  },

  /** @param {string} base64 */
  keep(base64) {
    return this.kept.push(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))) - 1;
  },

  /** @type {(kind: string, settings: any, index: number) => Promise<number>} Gives milliseconds. */
  async run(kind, settings, index) {
    const puzzles = this.kept[index];
    this.last = await new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
      this.worker.postMessage({ assets, kind, settings, puzzles, wasm: this.kept[settings.module] });
    });
    return this.last.computeMs;
  },

  answers() {
    const latin1 = new TextDecoder("latin1");
    const counts = Array.from(new Uint8Array(this.last.counts.buffer), (byte) => String.fromCharCode(byte));
    return [btoa(latin1.decode(this.last.solutions)), btoa(counts.join(""))];
  },
};
