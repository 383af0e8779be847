/** The answers' card: the status region, the progress bar and the buttons. It only shows what standing.js says. */

import { button, byId, keep, setText } from "../../lib/dom.js";
import { positionOf } from "../../lib/position.js";
import { createFindings } from "./findings.js";
import { Inquiry } from "./inquiry.js";
import { activityOf, offersOf, verdictOf } from "./standing.js";

/** @import { Message } from "./standing.js" */

const ICONS = { good: "tick", warning: "exclamation", danger: "cross", plain: "dots" };
/** Most waits are shorter, and words or a bar that only flashed would be noise. */
const PATIENCE_MS = 120;

/**
 * Tells whether a wait has lasted, and calls `redraw` at the moment when it has.
 * @type {(redraw: () => void) => (isWaiting: boolean) => boolean}
 */
function patience(redraw) {
  let [timer, hasLasted] = [0, false];
  return (isWaiting) => {
    if (!isWaiting) {
      clearTimeout(timer);
      [timer, hasLasted] = [0, false];
    } else {
      timer ||= setTimeout(() => {
        hasLasted = true;
        redraw();
      }, PATIENCE_MS);
    }
    return hasLasted;
  };
}

/**
 * @param {import("../board.js").BoardView} board
 * @param {() => void} openExample
 */
export function mountVerdict(board, openExample) {
  const inquiry = new Inquiry(board, draw);
  const [hasWaited, hasWorked] = [patience(draw), patience(draw)];
  const [bar, stop] = [byId("solving"), byId("cancel-solve")];

  /** @type {(action: import("../../context.js").Action) => HTMLElement} */
  const backToBoard = ({ label, run }) =>
    button(label, () => {
      board.focus();
      run();
    });
  /** @type {Record<keyof ReturnType<typeof offersOf>, HTMLElement>} */
  const offers = {
    solveAsRead: backToBoard({ label: "Solve with the clues read", run: inquiry.solveAsRead }),
    example: backToBoard({ label: "Try an example", run: openExample }),
    play: backToBoard({ label: "Start playing", run: () => board.setMode("entries") }),
    countAgain: button("Count again", inquiry.countAgain),
    countOn: button("Count on", inquiry.countOn),
    step: button("", inquiry.step),
    findNeedless: button("Which clues are not needed?", inquiry.findNeedless),
    makeUnique: button("Make it unique", inquiry.makeUnique),
    rate: button("Can a person solve it?", inquiry.rate),
    classic: button("Play it as a classic puzzle", () => {
      const { givens, entries, marks } = board.position;
      board.load(positionOf(givens, entries, marks));
    }),
  };
  const drawFindings = createFindings(inquiry);
  /** @type {Message["actions"]} */
  let actions;
  /** @type {HTMLElement[]} */
  let actionButtons = [];

  function draw() {
    const focused = document.activeElement;
    const [message, activity, offered] = [verdictOf(inquiry), activityOf(inquiry), offersOf(inquiry)];
    if (hasWaited(Boolean(message.passing)) || !message.passing) {
      byId("verdict").className = `verdict ${message.tone ?? ""}`;
      byId("verdict")
        .querySelector("use")
        ?.setAttribute("href", `#${ICONS[message.tone ?? "plain"]}`);
      setText(byId("verdict-title"), message.title);
      setText(byId("verdict-detail"), message.detail);
    }

    bar.hidden = !hasWorked(Boolean(activity));
    setText(byId("solving-text"), activity?.text ?? "");
    setText(stop, activity?.stop ?? "Cancel");
    const progress = byId("solving-share", HTMLProgressElement);
    if (activity?.share) progress.value = activity.share;
    else progress.removeAttribute("value");

    if (actions !== message.actions)
      [actions, actionButtons] = [message.actions, message.actions?.map(backToBoard) ?? []];
    const step = inquiry.stepped === undefined ? "Step through the solutions" : "Next solution";
    setText(offers.step, step);
    const shown = Object.entries(offers).filter(([name]) => Reflect.get(offered, name));
    keep(byId("verdict-actions"), [...actionButtons, ...shown.map(([, element]) => element)]);
    drawFindings();
    // The button that had the keyboard's focus has gone.
    if (focused && (!focused.isConnected || (focused === stop && bar.hidden))) board.focus();
  }

  byId("solve").addEventListener("click", inquiry.solve);
  stop.addEventListener("click", inquiry.stop);
  // A revealed cell shows on the board, which stays in view, and the player may want another.
  byId("reveal").addEventListener("click", inquiry.reveal);
  byId("check").addEventListener("click", async () => {
    board.scrollIntoView();
    await inquiry.check();
    // On a short phone they are below the first screen.
    if (actions) byId("verdict-actions").scrollIntoView({ block: "nearest" });
  });
  board.subscribe(() => inquiry.follow());
  board.onMode(() => inquiry.follow());
  board.onDoubt(() => inquiry.update());
  return inquiry;
}
