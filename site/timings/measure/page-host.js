// The sampler's host in a page: it works only while the tab is visible and the user is not busy.

import { clockStep } from "./clock.js";

/** Long enough for the work that a click or a key starts to get going. */
const QUIET_MS = 150;
const DISTURBANCES = ["visibilitychange", "pointerdown", "click", "keydown", "paste", "drop"];

/** Resolves just after the next frame is painted, which a hidden tab puts off until it is shown. */
function afterPaint(/** @type {AbortSignal} */ signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    requestAnimationFrame(() => {
      signal.removeEventListener("abort", abort);
      setTimeout(resolve);
    });
  });
}

/** Starts watching frames. The function returned stops, and gives the longest gap between two. */
export function watchFrames() {
  let last = performance.now();
  let longest = 0;
  const note = () => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  };
  let request = requestAnimationFrame(function frame() {
    note();
    request = requestAnimationFrame(frame);
  });
  return () => {
    cancelAnimationFrame(request);
    note();
    return longest;
  };
}

/**
 * @param {() => boolean} [othersBusy] whether other work on the page is competing for the processor
 * @returns {import("./trial.js").Host}
 */
export function pageHost(othersBusy = () => false) {
  let attempt = new AbortController();
  let quietFrom = 0;
  for (const type of DISTURBANCES) {
    const disturb = () => {
      quietFrom = performance.now() + QUIET_MS;
      attempt.abort();
    };
    document.addEventListener(type, disturb, { capture: true, passive: true });
  }

  return {
    now: () => performance.now(),
    clockStepMs: clockStep(),
    async undisturbed(work, signal) {
      for (;;) {
        await afterPaint(signal);
        if (document.hidden || performance.now() < quietFrom || othersBusy()) continue;
        attempt = new AbortController();
        const either = AbortSignal.any([signal, attempt.signal]);
        const stopWatching = watchFrames();
        try {
          const value = await work(either);
          if (!either.aborted && !othersBusy()) return { value, stallMs: stopWatching() };
        } catch (error) {
          if (!either.aborted) throw error;
        } finally {
          stopWatching();
        }
      }
    },
  };
}
