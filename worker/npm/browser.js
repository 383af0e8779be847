// In the npm package, this takes the place of runtimes/host.js.
export { locate } from "./files.js";

/** @param {URL} url */
export const fetchFile = (url) => fetch(url);

export const spawn = () => new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });

export const port = () => self;
