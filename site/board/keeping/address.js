import { causeOf } from "../../lib/dom.js";
import { notify } from "../../lib/notices.js";
import { isEmpty } from "../../lib/position.js";
import { offerGameInProgress, openText, report } from "../input/paste.js";
import { decodePosition } from "./codec.js";
import { hasRules, sharedPosition } from "./links.js";

/** @import { Page } from "../input/paste.js" */

/**
 * @param {URL} url
 * @param {Page} context
 * @returns {Promise<boolean>} Whether the address held a puzzle, which is now on the board.
 */
async function open(url, context) {
  if (hasRules(url.hash)) return openText(url.origin + url.pathname + url.hash, context, "The link");
  const puzzle = url.searchParams.get("p")?.trim();
  if (puzzle && /[^0-9.]/.test(puzzle)) return openText(puzzle, context, "The link");
  try {
    const position = sharedPosition(url.hash) ?? (puzzle && decodePosition(`p=${puzzle}`));
    if (position) context.board.load(position);
    return Boolean(position);
  } catch (error) {
    report(`The link could not be read: ${causeOf(error)}.`, { tone: "warning" });
    return false;
  }
}

/**
 * Opens the puzzle in the page's address, now and whenever a share link is opened in this tab.
 * @param {Page} context
 * @returns {Promise<void>} Settles once the first address has been dealt with.
 */
export function mountAddress(context) {
  const { board } = context;
  async function follow() {
    const before = board.game;
    const url = new URL(location.href);
    if (!(await open(url, context))) return;
    if (board.saves.working) {
      // Or a reload would start the puzzle afresh.
      url.searchParams.delete("p");
      if (url.hash.includes("=")) url.hash = "";
      history.replaceState(null, "", url);
    }
    if (offerGameInProgress(board)) return;
    if (before !== board.game && !before.isExample && !isEmpty(before.position)) {
      notify("Your earlier game is kept.", {
        action: { label: "Back to it", run: () => board.resume(before.id) },
      });
    }
  }
  addEventListener("hashchange", () => location.hash.includes("=") && follow());
  return follow();
}
