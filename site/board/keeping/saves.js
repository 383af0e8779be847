/** Games in the browser's storage, each under its id. See docs/page.md. */

import { newId } from "./game.js";
import { parse, serialise, summarise } from "./save-format.js";

/**
 * @import { Game } from "./game.js"
 * @import { Trail } from "./tab.js"
 * @typedef {{localStorage: Storage, sessionStorage: Storage}} Stores Merely reading either may throw.
 */

const PREFIX = "ninefold.game.";
/** In sessionStorage: the key of this tab's game, that save as this tab last saw it, and the tab's trail. */
const [TAB_KEY, TAB_COPY, TAB_TRAIL] = ["ninefold.tab", "ninefold.tab.copy", "ninefold.tab.trail"];
const KEPT_UNPLAYED = 20;

/** One tab's view of the saved games. It never writes over what it has not seen. */
export class Saves {
  /** Whether the last attempt to write worked. */
  working = true;
  /** @type {Set<string>} The ids of saves that are damaged or of a later version. */
  unreadable = new Set();

  /** @type {Map<string, string>} Each save as this tab last read or wrote it. */
  #seen = new Map();
  /** @type {Map<string, Game>} The example, and games that the storage refused. */
  #unsaved = new Map();
  #savedAt = 0;
  #stores;
  #onFailure;

  /**
   * @param {Stores} stores
   * @param {(error: unknown) => void} onFailure Called when the storage stops working.
   */
  constructor(stores, onFailure) {
    this.#stores = stores;
    this.#onFailure = onFailure;
  }

  /** The games, newest first and without their histories. */
  list() {
    const keys = this.#attempt(({ localStorage }) =>
      Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index)),
    );
    const games = [];
    for (const key of keys ?? []) {
      if (!key?.startsWith(PREFIX)) continue;
      const id = key.slice(PREFIX.length);
      const summary = summarise(this.#stored(id));
      if (summary) games.push({ id, ...summary });
      else this.unreadable.add(id);
    }
    return games.sort((a, b) => b.savedAt - a.savedAt);
  }

  /**
   * Null if it is gone or cannot be read.
   * @param {string} id
   */
  read(id, text = this.#stored(id)) {
    const unsaved = this.#unsaved.get(id);
    if (unsaved || text === null) return unsaved ?? null;
    const game = parse(text, id);
    if (game) this.#seen.set(id, text);
    else this.unreadable.add(id);
    return game;
  }

  /**
   * If another tab has written under the game's id, that stays, and this game takes a new id.
   * @param {Game} game
   */
  write(game) {
    const stored = this.#stored(game.id);
    const isNew = stored !== this.#seen.get(game.id);
    this.#unsaved.delete(game.id);
    if (isNew && stored !== null) game.id = newId();
    this.#unsaved.set(game.id, game);
    if (game.isExample) return;
    // Two games may be written within a millisecond, and the later must count as the newer.
    this.#savedAt = Math.max(Date.now(), this.#savedAt + 1);
    const text = serialise(game, this.#savedAt);
    this.#attempt(({ localStorage }) => {
      localStorage.setItem(PREFIX + game.id, text);
      this.#seen.set(game.id, text);
      this.#unsaved.delete(game.id);
      this.working = true;
      if (isNew) this.#prune(game.id);
    });
  }

  /**
   * Writes a game only if the storage no longer has it as this tab left it.
   * @param {Game} game
   */
  secure(game) {
    if (this.#stored(game.id) !== this.#seen.get(game.id)) this.write(game);
  }

  /** @param {string} id */
  remove(id) {
    this.#attempt(({ localStorage }) => localStorage.removeItem(PREFIX + id));
  }

  /**
   * Notes what a reload of this tab should come back to.
   * @param {Game} game
   * @param {Trail} trail
   */
  remember({ id }, trail) {
    const text = this.#seen.get(id);
    if (!text) return;
    this.#attempt(({ sessionStorage }) => {
      sessionStorage.setItem(TAB_COPY, text);
      sessionStorage.setItem(TAB_KEY, PREFIX + id);
      sessionStorage.setItem(TAB_TRAIL, JSON.stringify(trail));
    });
  }

  /**
   * This tab's game, whatever other tabs have made of it since. A new tab gets the newest.
   * @returns {{game: Game | null, trail: Trail}}
   */
  recall() {
    const ids = this.list().map(({ id }) => id);
    const own = this.#attempt(({ sessionStorage }) => {
      const [key, copy, trail] = [TAB_KEY, TAB_COPY, TAB_TRAIL].map((name) => sessionStorage.getItem(name));
      /** @type {Trail} */
      const { back = [], forward = [] } = JSON.parse(trail ?? "{}");
      const game = key && this.read(key.slice(PREFIX.length), copy ?? undefined);
      return game && { game, trail: { back: back.filter((id) => ids.includes(id)), forward } };
    });
    return own || { game: ids.length ? this.read(ids[0]) : null, trail: { back: [], forward: [] } };
  }

  /** @param {string} id */
  #stored(id) {
    return this.#attempt(({ localStorage }) => localStorage.getItem(PREFIX + id)) ?? null;
  }

  /** @param {string} newest */
  #prune(newest) {
    const unplayed = this.list().filter(({ id, played }) => !played && id !== newest);
    for (const { id } of unplayed.slice(KEPT_UNPLAYED - 1)) this.remove(id);
  }

  /**
   * @template T
   * @param {(stores: Stores) => T} use
   */
  #attempt(use) {
    try {
      return use(this.#stores);
    } catch (error) {
      if (this.working) this.#onFailure(error);
      this.working = false;
    }
  }
}
