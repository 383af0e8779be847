/** Right by the board: the rules that no drawing shows, the zoom, and which layer the keys write in. */

import { button, html, setText } from "../../lib/dom.js";
import { geometryOf } from "../../lib/geometry.js";
import { Zoom } from "./zoom.js";

const KEYS_IN_A_ROW = { "--narrow": 8, "--wide": 14 };

/** @param {{board: import("../board.js").BoardView, study: Pick<import("../answers/study.js").Study, "drawing">}} studio */
export function mountBar({ board, study }) {
  const zoom = new Zoom(board.frame);
  const unseen = html("a", { href: "#variant-card", class: "unseen-rules" });
  board.frame.after(html("div", { class: "board-bar variant-only" }, unseen, zoom.element));
  const layers = html("div", { class: "chips cluster variant-only", role: "group", "aria-label": "Layer" });
  const pad = board.part("pad");
  pad.before(layers);

  /** @type {(plane: import("../../lib/geometry.js").Plane) => HTMLElement} */
  function layerButton({ name, first }) {
    const onclick = () => {
      const geometry = geometryOf(board.position);
      board.moveTo(first + (geometry.frontOf(board.cursor) % geometry.size));
    };
    return button(name || "Digits", onclick, { "data-first": first });
  }

  /** @type {unknown} */
  let laid;
  board.onDraw(() => {
    const { position, cursor, cells } = board;
    const geometry = geometryOf(position);
    if (laid !== (position.variant && geometry)) {
      laid = position.variant && geometry;
      zoom.reset(position.variant ? Math.max(geometry.width, geometry.height) : 0);
      const planes = geometry.behind.length ? [geometry.planes[0], ...geometry.behind] : [];
      layers.replaceChildren(...planes.map(layerButton));
      layers.hidden = !planes.length;
    }
    zoom.follow(cells.elements[geometry.frontOf(cursor)] ?? board.frame);
    for (const chip of layers.querySelectorAll("button"))
      chip.ariaPressed = `${Number(chip.dataset.first) === cursor - geometry.frontOf(cursor)}`;
    // The pad's rows are of equal length. A word takes the room of two digits.
    const room = pad.children.length + pad.querySelectorAll(".word, :last-child").length;
    for (const [name, most] of Object.entries(KEYS_IN_A_ROW))
      pad.style.setProperty(name, `${Math.ceil(room / Math.ceil(room / most))}`);
    const names = study.drawing?.geometry === geometry ? study.drawing.unseen.join(" · ") : "";
    setText(unseen, names);
    unseen.hidden = !names;
  });
}
