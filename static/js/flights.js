// A tapped card sets off before the server has answered, as a ghost above the board.
// The server lists with each table where the cards of a move go; its answer has the last word.
import {
  AT_REST,
  GLIDE,
  ON_EDGE,
  boxOf,
  calm,
  ghostOf,
  glideBack,
  offset,
  runFrom,
} from "./motion.js";
import { board } from "./page.js";

const TURN = 90;
let flights = [];

const find = (name) => document.getElementById(`card-${name}`) ?? document.getElementById(name);
const distance = (one, other) => Math.hypot(one.left - other.left, one.top - other.top);

// The list reads "MOVE=FROM:TO,FROM:TO MOVE=...". A place is a card or the id of an element.
export function routesOf(move) {
  const listed = board().dataset.flights?.split(" ") ?? [];
  const routes = listed.find((entry) => entry.startsWith(`${move}=`))?.split("=")[1];
  return routes?.split(",").map((route) => route.split(":"));
}

function setFlown(card, isFlown) {
  card?.classList.toggle("flown", isFlown);
  const beneath = card?.previousElementSibling;
  if (beneath?.matches("span.face")) beneath.classList.toggle("uncovered", isFlown);
}

function hideFlown() {
  for (const { card } of flights) if (card) setFlown(find(card), true);
}

const lastOf = (group, cards) => [...group.querySelectorAll(cards)].pop();

// Where the next card for this place comes to lie. In a column, that is below the last one.
function endAt(target) {
  const box = (lastOf(target, ".card:not(.flown)") ?? target).getBoundingClientRect();
  if (!target.matches(".column")) return box;
  const onItsWay = flights.filter((flight) => flight.target === target.id).pop();
  if (!onItsWay && !lastOf(target, ".face:not(.flown)")) return box;
  const { left, top, width } = onItsWay?.end ?? box;
  return { left, width, top: top + parseFloat(getComputedStyle(target).scrollPaddingTop) };
}

export function launch(tap, move) {
  if (tap.hasFlown) return;
  for (const [turn, [from, to]] of (routesOf(move) ?? []).entries()) {
    const [place, target] = [find(from), find(to)];
    // A stack of known cards gives its next one, however many taps are waiting.
    const first = place?.matches(".stack") ? lastOf(place, ".face:not(.flown)") : place;
    if (!first || !target || first.matches(".flown")) continue;
    for (const source of runFrom(first)) {
      const [end, card] = [endAt(target), source.dataset.card];
      const ghost = ghostOf(source, end);
      // A frame into its flight from the start, so that the very next picture shows it moving.
      const timing = { ...GLIDE, delay: card ? -16 : 40 * turn - 16, fill: "both" };
      const glide = calm.matches
        ? null
        : ghost.animate([offset(boxOf(source), end), AT_REST], timing);
      flights.push({ tap, card, ghost, glide, end, target: target.id });
      tap.hasFlown = true;
    }
    hideFlown();
  }
}

function timeLeft({ glide }) {
  return glide ? Math.max(0, glide.effect.getComputedTiming().endTime - glide.currentTime) : 0;
}

function vanish(flight, keyframe, duration) {
  if (calm.matches) return flight.ghost.remove();
  const timing = { duration, delay: timeLeft(flight), fill: "forwards" };
  flight.ghost.animate([keyframe], timing).onfinish = () => flight.ghost.remove();
}

// The back narrows to an edge, and the face that the answer has brought widens from it.
function turnUp(flight, card) {
  const delay = timeLeft(flight) + TURN;
  vanish(flight, ON_EDGE, TURN);
  return calm.matches ? null : { card, start: ON_EDGE, delay, duration: TURN * 1.5 };
}

// A trick that shows only for a moment is made of pictures, which have no id to be found by.
function arrivalOf({ card, ghost }) {
  const passing = board().querySelector(".passing .play.place-0.at-0 .card");
  return passing?.innerHTML === ghost.innerHTML ? passing : find(card);
}

// Ends a tap's flights on the board as it now stands. `before` has the cards of the last one.
// Returns the cards that it has seen to, and how those that turn up should appear.
export function land(tap, before) {
  const ended = flights.filter((flight) => flight.tap === tap);
  flights = flights.filter((flight) => flight.tap !== tap);
  const faces = [...board().querySelectorAll(".zone .face")];
  const dealt = faces.filter((card) => before && !before.has(card.id));
  const landed = new Map();
  for (const flight of ended) {
    const nearer = (one, other) =>
      distance(boxOf(one), flight.end) - distance(boxOf(other), flight.end);
    const card = flight.card ? arrivalOf(flight) : dealt.sort(nearer).shift();
    if (flight.card) landed.set(`card-${flight.card}`, null);
    if (!card || card.closest(".outcome, .recall")) {
      vanish(flight, { opacity: 0 }, 120);
    } else if (flight.card) {
      setFlown(card, false);
      glideBack(card, flight.ghost.getBoundingClientRect());
      flight.ghost.remove();
    } else {
      landed.set(card.id, turnUp(flight, card));
    }
  }
  hideFlown();
  return landed;
}
