/** Gives the board the genre of its game: the classic one at once, and that of the variants on demand. */

import { byId, causeOf } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { classicGenre } from "./answers/classic.js";
import { later } from "./on-demand.js";

/**
 * @param {import("./variants.js").Host} host
 * @returns {() => Promise<unknown>} Settles once the board has the genre of its game.
 */
export function mountGenres(host) {
  const { backend, board, inquiry } = host;
  board.genres.classic = classicGenre(backend);
  backend.onStatus(({ runtime, state }) => {
    if (runtime !== "wheel" || state !== "ready") return;
    inquiry.retry();
    // While the network is known to be there.
    later();
  });

  /** @type {ReturnType<typeof import("./variants.js").mount> | undefined} */
  let loading;
  const variants = () => (loading ??= import("./variants.js").then(({ mount }) => mount(host)));

  async function follow() {
    if (board.genre) return;
    await variants().catch((error) => {
      inquiry.loadFailure = causeOf(error);
      inquiry.update();
    });
  }
  board.subscribe(follow);
  follow();
  inquiry.follow();
  board.draw();

  for (const button of byId("variant-starts").querySelectorAll("button")) {
    button.addEventListener("click", () =>
      variants()
        .then(({ start }) => start(button.value))
        .catch((error) => notify(`Variants did not load: ${causeOf(error)}`, { tone: "warning" })),
    );
  }
  return follow;
}
