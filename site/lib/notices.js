import { button, byId, html } from "./dom.js";

const FADE_MS = 6000;

/** @type {import("../context.js").Notify} */
export function notify(message, { tone, action, lasting = Boolean(tone) } = {}) {
  const notices = byId("notices");
  for (const old of notices.querySelectorAll(".notice")) {
    if (old.matches(".passing") || old.firstChild?.textContent === message) old.remove();
  }
  /** @type {() => void} */
  const dismiss = () => notice.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  const notice = html(
    "div",
    { class: `notice ${tone ?? "passing"}`, role: tone && "alert" },
    html("p", {}, message),
    action && button(action.label, act),
    button("✕", dismiss, { class: "quiet", "aria-label": "Dismiss" }),
  );
  notices.append(notice);
  if (!lasting) setTimeout(dismiss, action ? 2 * FADE_MS : FADE_MS);
  return dismiss;
}
