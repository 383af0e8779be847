/**
 * `<ninefold-board>`, the npm package's second entry: the page's board in a shadow root, for playing only.
 *
 * @import { Puzzle } from "../../../worker/api/types.js"
 */
import { namedError } from "../../../worker/pool/protocol.js";
import { causeOf, html } from "../../lib/dom.js";
import styles from "./element.css";
import { openPuzzle } from "./opening.js";
import { EmbeddedBoard } from "./player.js";

/** A server that renders a page imports this too, and has no DOM. */
const Base = /** @type {typeof HTMLElement} */ (globalThis.HTMLElement ?? class {});

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** Sends `change` after each move, `solved` when one finishes the puzzle, and `error` if it cannot be shown. */
export class NinefoldBoard extends Base {
  static observedAttributes = ["puzzle", "readonly"];

  /** @type {Promise<void>} Settles once the latest puzzle is on the board. */
  ready = Promise.resolve();

  #root = this.attachShadow({ mode: "open" });
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {EmbeddedBoard | undefined} */
  #board;
  #loading = new AbortController();

  constructor() {
    super();
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    // A puzzle that was set before this module loaded hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "puzzle");
    if (early && Reflect.deleteProperty(this, "puzzle")) this.puzzle = early.value;
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, _, value) {
    if (name === "puzzle") this.puzzle = value;
    else this.#board?.lock(value !== null);
  }

  /** In any form that `solve` takes. Setting it begins a new game. @type {Puzzle | null} */
  get puzzle() {
    return this.#puzzle;
  }

  set puzzle(puzzle) {
    this.#loading.abort();
    [this.#puzzle, this.#board, this.#loading] = [puzzle, undefined, new AbortController()];
    this.#root.replaceChildren();
    this.ready = puzzle ? this.#show(puzzle, this.#loading.signal) : Promise.resolve();
    this.ready.catch(() => {});
  }

  /** The player's digits, a character a cell with "." for none, the layers' last. Set it once `ready`. */
  get entries() {
    return this.#board?.position.entries ?? "";
  }

  set entries(entries) {
    if (!this.#board) throw new Error("The board has no puzzle yet: wait for its `ready`.");
    if (!this.#board.enter(entries)) throw namedError("PuzzleError", "These entries do not fit the puzzle.");
  }

  /** @type {(puzzle: Puzzle, signal: AbortSignal) => Promise<void>} */
  async #show(puzzle, signal) {
    /** @type {(text: string, role: string) => void} */
    const say = (text, role) => this.#root.replaceChildren(html("p", { role }, text));
    try {
      say("Loading…", "status");
      const { position, rules } = await openPuzzle(puzzle, signal);
      signal.throwIfAborted();
      const announce = (/** @type {string} */ type) => this.dispatchEvent(new Event(type, { bubbles: true }));
      this.#board = new EmbeddedBoard(this.#root, position, rules, announce);
      this.#board.lock(this.hasAttribute("readonly"));
    } catch (error) {
      if (signal.aborted) return;
      say(`The puzzle cannot be shown: ${causeOf(error)}`, "alert");
      this.dispatchEvent(new ErrorEvent("error", { error, message: causeOf(error) }));
      throw error;
    }
  }
}

if (globalThis.customElements && !customElements.get("ninefold-board"))
  customElements.define("ninefold-board", NinefoldBoard);
