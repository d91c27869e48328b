// Turns taps on the table's buttons into queued requests.
import { routesOf } from "./flights.js";
import { play } from "./moves.js";
import { board } from "./page.js";
import { closeSheetAround } from "./sheets.js";

const DOUBLE_TAP = { milliseconds: 350, pixels: 14 };
let previous = null;
// Asked of the press, since on iOS a finger's click claims to be a mouse's, or nobody's.
let pointer = "mouse";

const isQueued = (button) =>
  button?.name &&
  button.form?.matches("#play, [data-queued]") &&
  !button.hasAttribute("formaction");

// The second half of a double tap would hit whatever the first has uncovered.
// Every click is asked, also one on a card that has flown or on the bare table.
function isEcho(event, button) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  // A mouse counts its own double clicks, and a key press has no count at all.
  const mayBeSecond = event.detail > (pointer === "mouse" ? 1 : 0);
  const isQuick = previous && time - previous.time < DOUBLE_TAP.milliseconds;
  const isClose = previous && Math.hypot(previous.x - x, previous.y - y) < DOUBLE_TAP.pixels;
  const echoes = mayBeSecond && isQuick && isClose && !button?.matches("#stock, [data-repeats]");
  // An echo counts as a tap here, so that a burst lasts for as long as the taps keep coming.
  if (echoes) previous = { x, y, time };
  return echoes;
}

// A slip of the thumb must not cost a hand, so the first touch only lifts the card.
function lifts(event, button) {
  const isFinger = pointer === "touch" && event.detail > 0;
  if (!isFinger || !button.matches(".hand .card:not(.selected, .barred)")) return false;
  board().querySelector(".hand .selected")?.classList.remove("selected");
  button.classList.add("selected");
  board().querySelector("#prompt").textContent = button.closest(".hand").dataset.lifted;
  board().querySelector("#follow")?.remove();
  return true;
}

function press(button, { clientX: x, clientY: y, timeStamp: time }) {
  previous = button.name === "select" ? null : { x, y, time };
  const { id, name = "move", value = button.dataset.card } = button;
  closeSheetAround(button);
  play({ id, form: button.form?.getAttribute("id") ?? "play", name, value });
}

// A card that a flying one has uncovered is no button yet, but will be when its turn comes.
function uncoveredCard({ target }) {
  const card = target.closest(".uncovered");
  return card && (card.closest(".column, .stack") || routesOf(card.dataset.card)) ? card : null;
}

// A browser sends no click if an answer replaces the button while the mouse or the space bar holds it.
function keepHeldPresses() {
  let held = null;
  const under = (event) => event.target.closest("button, summary, [type=checkbox], .face");
  const hold = (event) => (held = under(event));
  const release = (event) => {
    const [old, current] = [held, under(event)];
    held = null;
    if (!old?.id || old.isConnected || current?.id !== old.id) return;
    const { detail, clientX, clientY } = event;
    const click = { bubbles: true, cancelable: true, detail, clientX, clientY };
    current.dispatchEvent(new MouseEvent("click", click));
  };
  document.addEventListener("mousedown", (event) => !event.button && hold(event));
  document.addEventListener("mouseup", (event) => !event.button && release(event));
  document.addEventListener("keydown", (event) => event.key === " " && hold(event));
  document.addEventListener("keyup", (event) => event.key === " " && release(event));
}

export function watchTaps() {
  keepHeldPresses();
  document.addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
  document.addEventListener("click", (event) => {
    const uncovered = uncoveredCard(event);
    const button = uncovered ?? event.target.closest("button");
    const echoes = isEcho(event, button);
    if (!uncovered && !isQueued(button)) return;
    event.preventDefault();
    if (button.matches(".flown")) return;
    if (!lifts(event, button) && !echoes) press(button, event);
  });
  // Enter on a check box would press the form's first button, whichever that is.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".hand input")) return;
    event.preventDefault();
    event.target.click();
  });
}
