/** Magnifies the board inside its frame, so that the pad stays in view. The frame scrolls. */

import { button, html } from "../../lib/dom.js";

const STEP = 1.5;
/** Of a cell at the most, in CSS pixels. */
const WIDEST_CELL = 110;

export class Zoom {
  #scale = 1;
  #frame;
  #cellsAcross = 9;
  /** @type {{x: number, y: number, spread: number} | undefined} Where two fingers last were. */
  #pinch;
  #out = this.#button("−", "Zoom out", 1 / STEP);
  #in = this.#button("+", "Zoom in", STEP);
  element = html("div", { class: "zoom", role: "group", "aria-label": "Zoom" }, this.#out, this.#in);
  /** @type {Element | undefined} */
  #followed;

  /** @param {HTMLElement} frame Its one child is `--zoom` times its size. */
  constructor(frame) {
    this.#frame = frame;
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"]))
      frame.addEventListener(type, (event) => this.#touch(event), { passive: false });
  }

  /** Starts afresh, for another board. @param {number} cellsAcross 0 for a board that does not zoom. */
  reset(cellsAcross) {
    this.#cellsAcross = cellsAcross;
    this.#zoomTo(1, 0, 0);
  }

  /** Brings the cursor's square into view when it has moved. @param {Element} square */
  follow(square) {
    if (square === this.#followed) return;
    this.#followed = square;
    if (this.#scale === 1) return;
    const [cell, view] = [square.getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    this.#frame.scrollBy(
      Math.min(cell.left - view.left, 0) + Math.max(cell.right - view.right, 0),
      Math.min(cell.top - view.top, 0) + Math.max(cell.bottom - view.bottom, 0),
    );
  }

  /** @type {(sign: string, name: string, factor: number) => HTMLElement} */
  #button(sign, name, factor) {
    const onclick = () => {
      const [cell, view] = [this.#followed ?? this.#frame, this.#frame].map((at) =>
        at.getBoundingClientRect(),
      );
      /** @type {(near: "left" | "top", far: "right" | "bottom") => number} The cursor's outer edge stays put. */
      const pivot = (near, far) => {
        const edge = cell[near] + cell[far] < view[near] + view[far] ? cell[near] : cell[far];
        return Math.min(Math.max(edge, view[near]), view[far]);
      };
      this.#zoomTo(this.#scale * factor, pivot("left", "right"), pivot("top", "bottom"));
    };
    return button(sign, onclick, { "aria-label": name, title: name });
  }

  /** A pinch on a touchpad comes as a wheel with Ctrl. @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey || !this.#cellsAcross) return;
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -30), 30);
    this.#zoomTo(this.#scale * Math.exp(-turn / 100), event.clientX, event.clientY);
  }

  /** Two fingers pan as well, since one may be drawing a clue. @param {TouchEvent} event */
  #touch(event) {
    const [last, [one, other]] = [this.#pinch, event.touches];
    this.#pinch = undefined;
    if (!other || !this.#cellsAcross) return;
    if (event.cancelable) event.preventDefault();
    const [x, y] = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
    this.#pinch = { x, y, spread };
    if (!last) return;
    this.#zoomTo((this.#scale * spread) / last.spread, last.x, last.y);
    this.#frame.scrollBy(last.x - x, last.y - y);
  }

  /** What lies under the point stays there. @type {(wanted: number, x: number, y: number) => void} */
  #zoomTo(wanted, x, y) {
    const frame = this.#frame;
    const { left, top, width } = frame.getBoundingClientRect();
    const most = Math.max((WIDEST_CELL * this.#cellsAcross) / width, STEP);
    const scale = wanted < 1.01 ? 1 : Math.min(wanted, most);
    const [growth, { scrollLeft, scrollTop }] = [scale / this.#scale, frame];
    this.#scale = scale;
    frame.style.setProperty("--zoom", `${scale}`);
    frame.classList.toggle("zoomed", scale > 1);
    frame.scrollTo((scrollLeft + x - left) * growth - (x - left), (scrollTop + y - top) * growth - (y - top));
    [this.#out.ariaDisabled, this.#in.ariaDisabled] = [`${scale === 1}`, `${scale === most}`];
  }
}
