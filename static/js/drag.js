// A drag posts the same notation as a tap, and the server allows or refuses it alike.
import { routesOf } from "./flights.js";
import { glideBack, runFrom } from "./motion.js";
import { play } from "./moves.js";

const SLACK = 10;
let held = null;

function moveFor(card, x, y) {
  const name = card.dataset.card;
  if (card.closest(".hand"))
    return y < card.closest(".hand").getBoundingClientRect().top ? name : null;
  const below = document.elementsFromPoint(x, y).filter((element) => !element.closest(".dragged"));
  const target = below.map((element) => element.closest("[data-drop]")).find(Boolean);
  if (!target || target.contains(card)) return null;
  // Pyramid's open stock card is drawn by putting it on the waste.
  if (target.closest("#waste") && routesOf("deal")?.[0][0] === name && !routesOf(name))
    return routesOf(`${name}-${target.dataset.drop}`) || routesOf(`${target.dataset.drop}-${name}`)
      ? `${name}-${target.dataset.drop}`
      : "deal";
  // A card that the server lets leave alone needs no partner, whichever one it is dropped on.
  if (target.dataset.card && routesOf(name)) return name;
  return target.dataset.drop ? `${name}-${target.dataset.drop}` : name;
}

function putBack(card) {
  const box = card.getBoundingClientRect();
  card.classList.remove("dragged");
  card.style.transform = "";
  if (card.isConnected) glideBack(card, box);
}

function follow(event) {
  if (held?.pointer !== event.pointerId) return;
  const [x, y] = [event.clientX - held.x, event.clientY - held.y];
  for (const card of runFrom(held.card)) {
    if (Math.hypot(x, y) > SLACK) card.classList.add("dragged");
    if (card.matches(".dragged")) card.style.transform = `translate(${x}px, ${y}px)`;
  }
  held.distance = Math.hypot(x, y);
}

function letGo(event) {
  if (held?.pointer !== event.pointerId) return;
  const { card, distance } = held;
  held = null;
  if (!card.matches(".dragged")) return;
  const run = runFrom(card);
  const move = event.type === "pointerup" && moveFor(card, event.clientX, event.clientY);
  // A tap that slid a little is still a tap.
  if (!move && distance < 1.5 * SLACK) return run.forEach(putBack);
  const swallow = (click) => {
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
  if (!move) return run.forEach(putBack);
  play({ form: "play", name: "move", value: move }).finally(() => run.forEach(putBack));
}

export function watchDrags() {
  document.addEventListener("pointerdown", (event) => {
    const card = event.target.closest("#play button.face:not(.covered, .flown)");
    held =
      card && !event.button
        ? { card, pointer: event.pointerId, x: event.clientX, y: event.clientY, distance: 0 }
        : null;
  });
  document.addEventListener("pointermove", follow);
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);
}
