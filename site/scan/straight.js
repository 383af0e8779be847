/** The straightened picture, with the borders that were read and the doubts drawn over it. */

import { html, svg } from "../lib/dom.js";
import { areasOf, edgesOf } from "./mending.js";
import { blankCanvas } from "./pixels.js";

/**
 * @import { Position } from "../context.js"
 * @import { Borders } from "./mending.js"
 * @import { Question } from "./questions.js"
 */

/** In cells: a tap this near the middle of an edge may mean the edge. */
const NEAR_AN_EDGE = 0.3;
const CROP_MARGIN = 0.08;

export class StraightPicture {
  /**
   * @param {import("./review.js").Reading} reading
   * @param {Uint8Array<ArrayBuffer>} pixels
   * @param {(cell: number, edge: number[] | undefined, at: DOMRect) => void} onTap
   */
  constructor({ width, margin, givens }, pixels, onTap) {
    const drawing = blankCanvas(width - 2 * margin, width - 2 * margin);
    drawing.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), -margin, -margin);
    const side = Math.sqrt(givens.length);
    this.side = side;
    this.canvas = Object.assign(drawing.canvas, {
      role: "img",
      ariaLabel: "The grid in your picture, straightened",
    });
    this.overlay = svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" });
    this.element = html("div", { class: "scan-straight" }, this.canvas, this.overlay);
    this.canvas.addEventListener("click", ({ offsetX, offsetY, clientX, clientY }) => {
      const [x, y] = [offsetX, offsetY].map((far) =>
        Math.min(side - 0.01, (side * far) / this.canvas.clientWidth),
      );
      const edge = edgesOf(side).find((each) => {
        const [middleX, middleY] = this.#middle(each);
        return Math.hypot(middleX - x, middleY - y) < NEAR_AN_EDGE;
      });
      onTap(side * Math.floor(y) + Math.floor(x), edge, new DOMRect(clientX - 12, clientY - 12, 24, 24));
    });
  }

  /** Of one cell or two. @param {number[]} cells */
  #middle(cells) {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const rows = Math.floor(first / this.side) + Math.floor(last / this.side);
    return [((first % this.side) + (last % this.side) + 1) / 2, (rows + 1) / 2];
  }

  /** A cell's worth of the picture round these. @param {number[]} cells */
  crop(cells) {
    const pitch = this.canvas.width / this.side;
    const size = Math.round(pitch * (1 + 2 * CROP_MARGIN));
    const [x, y] = this.#middle(cells).map((far) => size / 2 - pitch * far);
    const crop = blankCanvas(size, size);
    crop.drawImage(this.canvas, x, y);
    return crop.canvas;
  }

  /** @type {(position: Position, borders: Borders[], doubts: Question[]) => void} */
  draw(position, borders, doubts) {
    const lines = borders
      .filter(({ kind }) => areasOf(position, kind).length)
      .map((border) => {
        const strokes = edgesOf(this.side)
          .filter((edge) => border.parts(position, edge))
          .map(([a, b]) => `M${b % this.side} ${Math.floor(b / this.side)}${b - a === 1 ? "v1" : "h1"}`);
        return svg("path", { class: `scan-${border.kind}`, d: strokes.join("") });
      });
    const rings = doubts.map(({ about, cells }) => {
      const [cx, cy] = this.#middle(cells).map((far) => (about === "total" ? far - 0.22 : far));
      return svg("circle", { class: "scan-ring", cx, cy, r: about === "digit" ? 0.46 : 0.28 });
    });
    this.overlay.replaceChildren(...lines, ...rings);
  }
}
