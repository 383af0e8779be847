/** @type {Promise<typeof import("./later.js")> | undefined} */
let loading;

export function later() {
  loading ??= import("./later.js");
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
