/**
 * All that is known and being asked about the game on the board. One request runs at a time, and each button drops
 * the reply to the last. standing.js turns this state into what the card says.
 */

import { causeOf } from "../../lib/dom.js";
import { afresh } from "../../lib/position.js";
import { check, reveal, solve } from "./requests.js";

/**
 * @import { Position } from "../../context.js"
 * @import { BoardView } from "../board.js"
 * @import { Analysis, Controls, Finding, Genre, Search } from "./genre.js"
 * @import { Message } from "./standing.js"
 *
 * @typedef {"solve" | "check" | "reveal" | "count" | "needless" | "unique" | "rate"} Kind
 * @typedef {{stop: AbortController, label: string, nodes?: number, share?: number}} Work
 * @typedef {Message | {count: number, took: string, replaced: number} | "count"} Reply
 *   The last two are worded when they are shown, since the count may have gone on.
 * @typedef {{board: BoardView, genre: Genre, position: Position, analysis: Analysis} & Controls} Asked
 * @typedef {(asked: Asked, inquiry: Inquiry) => Promise<() => Reply | undefined>} Request
 *   It changes nothing but through the function that it returns, which is called only if it is still wanted.
 */

/** These are about the entries too, so a move ends them. */
const OF_THE_POSITION = ["solve", "check", "reveal", "unique"];
/** @type {Partial<Record<Kind, string>>} */
const FAILURES = {
  check: "Could not check",
  reveal: "Could not check",
  unique: "Could not make it unique",
  rate: "Could not rate it",
};

export class Inquiry {
  /** @type {Analysis | undefined} Undefined until the board has the genre of its game. */
  analysis;
  /** @type {(Work & {kind: Kind}) | undefined} */
  request;
  /** @type {Reply | undefined} */
  reply;
  /** @type {Work | undefined} The search for what is wrong with the puzzle. */
  explaining;
  /** @type {Finding | undefined} */
  finding;
  /** Whether Stop has cut the analysis or its explanation short. */
  stopped = false;
  /** Whether Count on has been pressed for this puzzle. */
  countedOn = false;
  /** @type {number | undefined} The solution that is being previewed. */
  stepped;
  /** Why the variants' code did not load. */
  loadFailure = "";
  /**
   * Set while something that was not read stands in the way of a verdict. `text` says why, once that is known.
   * @type {{text?: string, weighed: Promise<unknown>} | undefined}
   */
  objection;

  #unread = "";
  /** @type {BoardView["game"] | undefined} The game whose player has chosen to do without what was not read. */
  #ignoring;
  /** @type {Position | undefined} */
  #position;
  #onChange;

  /**
   * @param {BoardView} board
   * @param {() => void} onChange
   */
  constructor(board, onChange) {
    this.board = board;
    this.#onChange = onChange;
  }

  /** Whether the analysis is still after something that the card waits for. */
  get isSearching() {
    if (!this.analysis || this.analysis.error || this.analysis.signal.aborted) return false;
    const { isDecided, wantsCandidates, complete } = this.analysis;
    return !isDecided || (wantsCandidates && !complete);
  }

  /** Catches up with the board's position and mode. */
  follow(afresh = false) {
    const { position, genre, showsCandidates: wantsCandidates } = this.board;
    if (position !== this.#position) {
      [this.#position, this.reply] = [position, undefined];
      if (OF_THE_POSITION.includes(this.request?.kind ?? "")) this.#dropRequest();
    }
    const earlier = this.analysis;
    this.analysis = genre?.analyse(position, {
      earlier,
      afresh,
      wantsCandidates,
      onChange: () => this.update(),
    });
    if (this.analysis !== earlier) {
      earlier?.stop();
      this.#dropRequest();
      this.#dropExplaining();
      [this.reply, this.finding, this.stopped, this.countedOn] = [undefined, undefined, false, false];
    }
    const unread = position.variant?.warnings.join("\n") ?? "";
    if (this.analysis !== earlier || unread !== this.#unread) this.#weigh(unread);
    this.update();
  }

  /** @param {string} unread */
  #weigh(unread) {
    const [{ game, genre, position }, { analysis }] = [this.board, this];
    [this.#unread, this.objection] = [unread, undefined];
    if (game === this.#ignoring || !(unread && position.variant && analysis && genre?.objection)) return;
    const weighed = genre
      .objection(position.variant, analysis)
      .catch((error) => (analysis.isDecided ? causeOf(error) : undefined))
      .then((text) => {
        if (this.objection?.weighed !== weighed) return;
        this.objection = text === "" ? undefined : { text, weighed };
        this.update();
      });
    this.objection = { weighed };
  }

  /** After any news. */
  update() {
    const { analysis, board } = this;
    // The board ends its previews and highlights before it tells of a move.
    if (board.position !== this.#position) return void this.follow();
    board.lacksRules = Boolean(this.objection);
    if (analysis?.isDecided && !(this.explaining || this.finding || this.stopped || this.objection)) {
      const search = board.genre?.explanation(analysis, board.mode === "givens");
      if (search) this.#explain(search);
    }
    this.#onChange();
  }

  /** Once Python runs, after it had failed. */
  retry() {
    if (this.finding?.failed) this.finding = undefined;
    this.follow(Boolean(this.analysis?.error));
  }

  solve = () => this.#ask("solve", "Solving", solve);
  solveAsRead = () => {
    [this.#ignoring, this.objection] = [this.board.game, undefined];
    return this.solve();
  };
  check = () => this.#ask("check", "Checking your work", check);
  reveal = () => this.#ask("reveal", "Finding the digit", reveal);
  makeUnique = () => this.#ask("unique", "Looking for the fewest givens", this.board.genre?.makeUnique);
  rate = () => this.#ask("rate", "Solving it as a person would", this.board.genre?.rate);
  countAgain = () => this.follow(true);

  countOn = () =>
    this.#ask("count", "Counting", async ({ analysis, signal }) => {
      [this.countedOn, this.reply] = [true, "count"];
      await analysis.countUpTo(Infinity, signal);
      return () => "count";
    });

  findNeedless = () =>
    this.#ask("needless", "Trying each clue", async (asked) => {
      const finding = await asked.genre.needless?.(asked.analysis).find(asked);
      return () => {
        this.finding = finding;
        return undefined;
      };
    });

  /** Previews the next solution. */
  step = () => {
    const { board, stepped = -1 } = this;
    const solutions = this.analysis?.solutions ?? [];
    const at = (stepped + 1) % solutions.length;
    board.preview(afresh(board.position, solutions[at]), () => {
      this.stepped = undefined;
      this.update();
    });
    const differing = [...solutions[0]].flatMap((digit, cell) =>
      solutions.some((other) => other[cell] !== digit)
        ? [{ cell, role: /** @type {const} */ ("pattern") }]
        : [],
    );
    board.highlight({ cells: differing.length < solutions[0].length / 2 ? differing : [] });
    [this.stepped, this.reply] = [at, undefined];
    this.update();
  };

  /** Ends the request and what it waits for or, if there is none, whatever goes on by itself. */
  stop = () => {
    const { request, analysis } = this;
    if (request ? !analysis?.isDecided : this.isSearching || this.explaining) {
      if (this.isSearching) analysis?.stop();
      this.#dropExplaining();
      this.stopped = true;
    }
    this.#dropRequest();
    if (request?.kind === "solve")
      this.reply = { title: "Cancelled", detail: "The board is as you left it." };
    else if (request?.kind !== "count") this.reply = undefined;
    this.update();
  };

  /** @type {(kind: Kind, label: string, request?: Request) => Promise<void>} */
  async #ask(kind, label, request) {
    const { board } = this;
    board.endPreview();
    if (!this.analysis?.isDecided && !this.isSearching) this.follow(true);
    const [{ genre, position }, { analysis }] = [board, this];
    if (!genre || !analysis || !request) return;
    this.#dropRequest();
    const work = { kind, label, stop: new AbortController() };
    [this.request, this.reply] = [work, undefined];
    const begin = () => request({ board, genre, position, analysis, ...this.#controlsOf(work) }, this);
    const working =
      this.objection?.weighed.then(() => (this.objection ? () => undefined : begin())) ?? begin();
    this.update();
    const finish = await working.catch((error) => () => {
      const title = FAILURES[kind] ?? "The engine failed";
      return /** @type {Message} */ ({ tone: "danger", title, detail: causeOf(error) });
    });
    if (this.request !== work) return;
    this.#dropRequest();
    this.reply = finish();
    this.update();
  }

  /** @param {Search} search */
  async #explain({ label, find }) {
    const work = { label, stop: new AbortController() };
    this.explaining = work;
    const finding = await find(this.#controlsOf(work)).catch((error) => ({
      note: causeOf(error),
      failed: true,
    }));
    if (this.explaining !== work) return;
    [this.explaining, this.finding] = [undefined, finding];
    this.update();
  }

  /** @type {(work: Work) => Controls} */
  #controlsOf(work) {
    /** @type {Controls["onProgress"]} */
    const onProgress = ({ nodes, share }) => {
      Object.assign(work, { nodes, share });
      this.#onChange();
    };
    return { signal: work.stop.signal, onProgress };
  }

  #dropRequest() {
    this.request?.stop.abort();
    this.request = undefined;
  }

  #dropExplaining() {
    this.explaining?.stop.abort();
    this.explaining = undefined;
  }
}
