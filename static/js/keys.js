// Arrow keys walk over the table; other keys press its buttons. The keyboard page lists them.
import { board } from "./page.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STOPS = ":is(.field, .hand, .choices) :is(button:enabled:not([tabindex]), input)";

function centre(element) {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

function walk(from, [right, down]) {
  const [x, y] = centre(from);
  const cost = (stop) => {
    const [dx, dy] = [centre(stop)[0] - x, centre(stop)[1] - y];
    const ahead = dx * right + dy * down;
    return ahead > 4 ? ahead + 3 * Math.abs(dx * down + dy * right) : Infinity;
  };
  const stops = [...board().querySelectorAll(STOPS)].filter((stop) => cost(stop) < Infinity);
  stops.sort((one, other) => cost(one) - cost(other))[0]?.focus();
}

function buttonFor(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) {
    const wanted = key === "z" ? (event.shiftKey ? "#redo" : "#undo") : key === "y" && "#redo";
    return wanted && board().querySelector(wanted);
  }
  if (!document.documentElement.classList.contains("shortcuts")) return null;
  if (/^[1-9]$/.test(key)) {
    const top = `#pile-${key} :is(button, .uncovered):not(.flown)`;
    const column = board().querySelector(`#pile-${key}.column`);
    if (column) return column.querySelector(".playable") ?? column.lastElementChild;
    return board().querySelector(`${top}, .hand > :nth-child(${key}) :is(button, input)`);
  }
  const named = { g: "#stock", d: "#stock", f: "#follow", w: "#waste button" }[key];
  return /^[a-z]$/.test(key) && board().querySelector(named ?? `[data-key="${key}"]`);
}

export function watchKeys() {
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (target.matches("input:not([type=checkbox]), select, textarea")) return;
    if (event.key in DIRECTIONS && target.matches(STOPS) && !event.altKey) {
      event.preventDefault();
      return walk(target, DIRECTIONS[event.key]);
    }
    const button = buttonFor(event);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || button.matches("#undo, #redo")) button.click();
  });
}
