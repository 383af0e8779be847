/** The list of earlier games. */

import { byId } from "../../lib/dom.js";
import { isEmpty, samePosition } from "../../lib/position.js";
import { later } from "../on-demand.js";

/** @param {import("../board.js").BoardView} board */
export function mountShelf(board) {
  const { saves } = board;
  const shelf = byId("shelf", HTMLDetailsElement);

  async function draw() {
    const item = shelf.open && (await later()).shelfItems(board, shelf, draw);
    const games = saves
      .list()
      .filter(({ id }) => id !== board.game.id)
      .filter(
        ({ played, position }, index, all) =>
          played ||
          (!isEmpty(position) && index === all.findIndex((other) => samePosition(other.position, position))),
      );
    shelf.hidden = !games.length;
    byId("earlier-games").replaceChildren(...(item ? games.map(item) : []));
  }

  let drawnBeside = "";
  board.onDraw(() => {
    if (drawnBeside !== board.game.id) draw();
    drawnBeside = board.game.id;
  });
  shelf.addEventListener("toggle", draw);
  // Another tab has saved a game. A list that is open stays still.
  addEventListener("storage", () => shelf.hidden && draw());
}
