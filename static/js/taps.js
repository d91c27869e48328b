// Turns taps on the table's buttons into queued requests.
import { board } from "./page.js";
import { post } from "./queue.js";

const DOUBLE_TAP = { milliseconds: 350, pixels: 14 };
let previous = null;

const isQueued = (button) =>
  button?.name &&
  button.form?.matches("#play, [data-queued]") &&
  !button.hasAttribute("formaction");

// The second half of a double tap would hit whatever the first has uncovered.
function isEcho(event, button) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  // A mouse counts its own double clicks, and a key press has no count at all.
  const mayBeSecond = event.detail > (event.pointerType === "mouse" ? 1 : 0);
  const isQuick = previous && time - previous.time < DOUBLE_TAP.milliseconds;
  const isClose = previous && Math.hypot(previous.x - x, previous.y - y) < DOUBLE_TAP.pixels;
  if (mayBeSecond && isQuick && isClose && !button.matches("#stock, [data-repeats]")) return true;
  previous = button.name === "select" ? null : { x, y, time };
  return false;
}

// A slip of the thumb must not cost a hand, so the first touch only lifts the card.
function lifts(event, button) {
  if (event.pointerType !== "touch" || !button.matches(".hand .card:not(.selected, .barred)"))
    return false;
  board().querySelector(".hand .selected")?.classList.remove("selected");
  button.classList.add("selected");
  board().querySelector("#prompt").textContent = button.closest(".hand").dataset.lifted;
  board().querySelector("#follow")?.remove();
  return true;
}

function press(button) {
  const { id, name, value } = button;
  const formId = button.form.getAttribute("id");
  button.classList.add("pressed");
  button.closest("[popover]:popover-open")?.hidePopover();
  // Undo may be tapped before this move's answer has come.
  if (name === "move") board().querySelector("#undo")?.removeAttribute("disabled");
  const release = () => document.getElementById(id)?.classList.remove("pressed");
  return post(() => {
    // An earlier tap may have changed what this button means, or taken it away.
    const current = document.getElementById(id);
    const form = document.getElementById(formId);
    if (current?.matches("button:enabled"))
      return { form, name: current.name, value: current.value };
    return current || /^(card-|place-|stock|follow)/.test(id) ? null : { form, name, value };
  }).finally(release);
}

// A browser sends no click if an answer replaces the button while the mouse or the space bar holds it.
function keepHeldPresses() {
  let held = null;
  const under = (event) => event.target.closest("button, summary, [type=checkbox]");
  const hold = (event) => (held = under(event));
  const release = (event) => {
    const [old, current] = [held, under(event)];
    held = null;
    if (!old?.id || old.isConnected || current?.id !== old.id) return;
    const { detail, clientX, clientY } = event;
    const click = {
      bubbles: true,
      cancelable: true,
      pointerType: "mouse",
      detail,
      clientX,
      clientY,
    };
    current.dispatchEvent(new PointerEvent("click", click));
  };
  document.addEventListener("mousedown", (event) => !event.button && hold(event));
  document.addEventListener("mouseup", (event) => !event.button && release(event));
  document.addEventListener("keydown", (event) => event.key === " " && hold(event));
  document.addEventListener("keyup", (event) => event.key === " " && release(event));
}

export function watchTaps() {
  keepHeldPresses();
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!isQueued(button)) return;
    event.preventDefault();
    if (!lifts(event, button) && !isEcho(event, button)) press(button);
  });
  // Enter on a check box would press the form's first button, whichever that is.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".hand input")) return;
    event.preventDefault();
    event.target.click();
  });
}
