/** Whichever feature names a puzzle's hardest step can ask the hints to show it. */

/** It goes through the window, since the board's bundles each have a copy of this file. */
const REQUEST = "ninefold:hardest-step";

export const showHardestStep = () => void dispatchEvent(new Event(REQUEST));

/** @param {() => void} listener */
export const onShowHardestStep = (listener) => addEventListener(REQUEST, listener);
