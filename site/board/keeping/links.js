/** Share links. The game is in the fragment, which a browser does not send to the server. */

import { decodePosition, encodePosition } from "./codec.js";

const VERSION = "1";

/**
 * @param {import("../../context.js").Position} position
 * @param {string} page The address of the page.
 */
export function shareLink(position, page) {
  const { origin, pathname } = new URL(page);
  return `${origin}${pathname}#ninefold=${VERSION}&${encodePosition(position)}`;
}

/**
 * The position in a share link, or null for any other address. Throws if the link is damaged.
 * @param {URL} url
 */
export function sharedPosition(url) {
  const fragment = url.hash.slice(1);
  const version = new URLSearchParams(fragment).get("ninefold");
  if (version === null) return null;
  if (version !== VERSION) throw new Error("it is damaged, or was made by a newer version of ninefold");
  return decodePosition(fragment);
}
