/** Decodes a picture, with the limits of _formats/pictures.py. */

import { html } from "../lib/dom.js";

const MOST_PIXELS = 120_000_000;
const LONGEST_SIDE = 2000;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export const blankCanvas = (width, height) =>
  /** @type {CanvasRenderingContext2D} */ (
    html("canvas", { width, height }).getContext("2d", { willReadFrequently: true })
  );

/** The picture, upright and no larger than the reader needs. @param {Blob} file */
export async function decode(file) {
  const image = html("img", { src: URL.createObjectURL(file) });
  try {
    // Loading reads only the size. The pixels are decoded when they are drawn.
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("it is damaged, or of a kind that this browser cannot open"));
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_PIXELS)
      throw new Error(`it has over ${MOST_PIXELS / 1e6} million pixels; scale it down`);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    const drawing = blankCanvas(Math.ceil(scale * width), Math.ceil(scale * height));
    drawing.imageSmoothingQuality = "medium";
    drawing.drawImage(image, 0, 0, drawing.canvas.width, drawing.canvas.height);
    return drawing;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
