// Cards glide from where they were. Only looks: the board is already in its final state.
import { stage } from "./page.js";

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const GLIDE = { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)" };
export const AT_REST = { transformOrigin: "0 0", transform: "none" };
export const ON_EDGE = { transformOrigin: "50% 50%", transform: "scaleX(0)" };
const BARE = { backgroundColor: "transparent", boxShadow: "none" };

export const boxOf = (card) =>
  (card.matches(".face") ? card.firstElementChild : card).getBoundingClientRect();

// A card in a column takes along all that lies on it.
export function runFrom(card) {
  const column = [...(card.closest(".column")?.querySelectorAll(".face:not(.flown)") ?? [])];
  return column.includes(card) ? column.slice(column.indexOf(card)) : [card];
}

export function measure(board) {
  const cards = [...board.querySelectorAll(".card[id]")];
  const places = new Map(cards.map((card) => [card.id, { card, box: boxOf(card) }]));
  places.moves = board.dataset.moves?.split(",").filter(Boolean);
  return places;
}

export function offset(from, to) {
  const [x, y] = [from.left - to.left, from.top - to.top];
  return {
    transformOrigin: "0 0",
    transform: `translate(${x}px, ${y}px) scale(${from.width / to.width})`,
  };
}

// A picture of a card, or of its back, that lies above the board and takes no taps.
export function ghostOf(card, box) {
  const ghost = document.createElement("span");
  const name = card.dataset.card;
  ghost.className = name ? `ghost card face ${name[1]}` : "ghost card back";
  if (name) ghost.append(card.firstElementChild.cloneNode(true));
  const { left, top } = stage.getBoundingClientRect();
  Object.assign(ghost.style, { left: `${box.left - left}px`, top: `${box.top - top}px` });
  ghost.style.setProperty("--w", `${box.width}px`);
  return stage.appendChild(ghost);
}

// Only the picture travels. A travelling button would take the taps meant for what lies under it.
function fly({ card, start, delay = 0, duration = GLIDE.duration, zIndex = 3 }) {
  const { backgroundColor, boxShadow } = getComputedStyle(card);
  const { transformOrigin } = start;
  const paper = { backgroundColor, boxShadow, zIndex, transformOrigin };
  const timing = { ...GLIDE, delay, duration, fill: "backwards" };
  const keyframes = [start, AT_REST].map((pose) => ({ ...pose, ...paper }));
  card.firstElementChild.animate(keyframes, timing);
  card.animate([BARE, BARE], timing);
}

export function glideBack(card, from, delay = 0, zIndex = 3) {
  const box = card.getBoundingClientRect();
  const isFar = Math.abs(from.left - box.left) + Math.abs(from.top - box.top) > 1;
  if (isFar && !calm.matches) fly({ card, start: offset(from, box), delay, zIndex });
}

// `landed` has the cards whose ghosts have already made the way.
// Returns how long the last card waits for its turn.
export function glide(board, before, landed) {
  if (calm.matches) return 0;
  const now = measure(board);
  const played = now.moves?.slice(before.moves?.length ?? 0) ?? [];
  const stock = played.includes("deal") && before.get("stock")?.box;
  // What goes to a foundation by itself goes card by card, and faster the more there are.
  const homeward = played.filter((move) => board.querySelector(`.homes [data-card="${move}"]`));
  const pace = Math.min(140, 2200 / homeward.length);
  let dealt = 0;
  for (const [id, { card }] of now) {
    if (landed.get(id)) fly(landed.get(id));
    if (landed.has(id) || !card.dataset.card || card.closest(".outcome, .recall, .flown")) continue;
    const turn = card.closest(".homes") ? homeward.indexOf(card.dataset.card) : -1;
    const from = before.get(id)?.box ?? (stock && !card.closest(".column") && stock);
    if (turn >= 0) {
      const start = from || before.get("stock")?.box || boxOf(card);
      glideBack(card, start, pace * (turn + 1), 3 + homeward.length - turn);
    } else if (from) glideBack(card, from, before.has(id) ? 0 : 45 * dealt++);
    else if (played.length && card.closest(".main")) fly({ card, start: ON_EDGE, duration: 200 });
  }
  for (const [id, { card, box }] of before) {
    if (!card.dataset.card || now.has(id) || landed.has(id) || !played.length) continue;
    const sink = played.includes(card.dataset.card) && now.get("sink")?.box;
    if (sink) sendOff(card, box, sink);
    else if (!card.matches(".flown")) linger(card, box, stock ? 420 : GLIDE.duration);
  }
  return pace * homeward.length;
}

// A card that is being covered stays in sight until the other one has arrived.
function linger(card, box, duration) {
  const ghost = ghostOf(card, box);
  ghost.classList.add("beneath");
  const fading = [{ opacity: 1, offset: 0.7 }, { opacity: 0 }];
  ghost.animate(fading, { duration }).onfinish = () => ghost.remove();
  // The ghost lies beneath the board, where the blank cards of its pile would hide it.
  for (const blank of stage.querySelectorAll(".edge")) {
    const { left, bottom } = blank.getBoundingClientRect();
    const cut = { clipPath: `inset(-1px -1px ${bottom - box.top}px)` };
    if (Math.abs(left - box.left) < 1 && bottom > box.top) blank.animate([cut, cut], duration);
  }
}

function sendOff(card, box, sink) {
  const ghost = ghostOf(card, sink);
  const way = [offset(box, sink), { opacity: 1, offset: 0.7 }, { ...AT_REST, opacity: 0 }];
  ghost.animate(way, { duration: 320, easing: "ease-out" }).onfinish = () => ghost.remove();
}
