/**
 * Keeps one whole version of the site. build/offline.py bundles this file to the top of dist/site/.
 *
 * Versions cannot mix, because a page names only files in its own hashed folder. A new worker waits until the
 * last tab of the old one has closed, so an open page never loses the files that it has yet to load.
 */

import { clientsClaim } from "workbox-core";
import { matchPrecache, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

const PATIENCE_SECONDS = 3;

/**
 * Some hosts, such as Cloudflare Pages, redirect lesson.html to lesson, so that is the address that people keep.
 * @param {Request} request
 */
async function keptPage(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index");
  return (await matchPrecache(path)) ?? matchPrecache(`${path}.html`);
}

// Pages come from the network when they can, so that a reload brings the newest version.
registerRoute(
  new NavigationRoute(
    new NetworkOnly({
      networkTimeoutSeconds: PATIENCE_SECONDS,
      plugins: [
        {
          fetchDidSucceed: async ({ request, response }) =>
            (response.status >= 500 && (await keptPage(request))) || response,
          handlerDidError: ({ request }) => keptPage(request),
        },
      ],
    }),
  ),
);

// @ts-expect-error: the build defines it.
precacheAndRoute(SITE_FILES);
clientsClaim();
