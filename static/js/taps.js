// Turns taps on the table's buttons into queued requests.
import { board } from "./page.js";
import { post } from "./queue.js";

const DOUBLE_TAP = { milliseconds: 320, pixels: 14 };
let previous = null;

const isQueued = (button) =>
  button?.name && button.form?.matches("#play, [data-queued]") && !button.hasAttribute("formaction");

// The second half of a double tap would hit whatever the first has uncovered.
function isEcho(event, button) {
  const before = previous;
  previous = event.detail ? { x: event.clientX, y: event.clientY, time: event.timeStamp, id: button.id, selects: button.name === "select" } : null;
  if (!before || !previous || before.selects || button.matches("#stock, [data-repeats]")) return false;
  const distance = Math.hypot(before.x - event.clientX, before.y - event.clientY);
  return event.timeStamp - before.time < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

// A slip of the thumb must not cost a hand, so the first touch only lifts the card.
function lifts(event, button) {
  if (event.pointerType !== "touch" || !button.matches(".hand .card:not(.selected, .barred)")) return false;
  board().querySelector(".hand .selected")?.classList.remove("selected");
  button.classList.add("selected");
  return true;
}

export function press(button) {
  const { id, name, value } = button;
  const formId = button.form.getAttribute("id");
  const isStock = id === "stock";
  button.classList.add("pressed");
  button.closest("[popover]:popover-open")?.hidePopover();
  const release = () => document.getElementById(id)?.classList.remove("pressed");
  return post(() => {
    // An earlier tap may have changed what this button means, or taken it away.
    const current = document.getElementById(id);
    const form = document.getElementById(formId);
    if (current?.matches("button:enabled")) return { form, name: current.name, value: current.value };
    return current || isStock || id.startsWith("card-") || id === "follow" ? null : { form, name, value };
  }).finally(release);
}

export function watchTaps() {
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
