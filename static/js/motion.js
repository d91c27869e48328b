// Cards glide from where they were. Only looks: the board is already in its final state.
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = { duration: 220, easing: "cubic-bezier(.2, .7, .3, 1)" };
const SVG = "http://www.w3.org/2000/svg";

export function measure(board) {
  const cards = [...board.querySelectorAll(".card[id]")];
  const seenAt = (card) =>
    (card.dataset.card ? card.firstElementChild : card).getBoundingClientRect();
  const places = new Map(cards.map((card) => [card.id, { card, box: seenAt(card) }]));
  places.moves = board.dataset.moves?.split(",").filter(Boolean);
  return places;
}

function offset(from, to) {
  const [x, y] = [from.left - to.left, from.top - to.top];
  return {
    transformOrigin: "0 0",
    transform: `translate(${x}px, ${y}px) scale(${from.width / to.width})`,
  };
}

const AT_REST = { transformOrigin: "0 0", transform: "none" };
const BARE = { backgroundColor: "transparent", boxShadow: "none" };

// Only the picture travels. A travelling button would take the taps meant for what lies under it.
function fly(card, start, delay) {
  const { backgroundColor, boxShadow } = getComputedStyle(card);
  const paper = { backgroundColor, boxShadow, zIndex: 3 };
  const timing = { ...GLIDE, delay, fill: "backwards" };
  card.firstElementChild.animate(
    [
      { ...start, ...paper },
      { ...AT_REST, ...paper },
    ],
    timing,
  );
  card.animate([BARE, BARE], timing);
}

export function glide(board, before) {
  if (calm.matches) return;
  const now = measure(board);
  const played = now.moves?.slice(before.moves?.length ?? 0) ?? [];
  const stock = played.includes("deal") && before.get("stock")?.box;
  let dealt = 0;
  for (const [id, { card, box }] of now) {
    if (!card.dataset.card || card.closest(".outcome, .recall")) continue;
    const from = before.get(id)?.box ?? stock;
    if (from && Math.abs(from.left - box.left) + Math.abs(from.top - box.top) > 1) {
      fly(card, offset(from, box), before.has(id) ? 0 : 45 * dealt++);
    }
  }
  for (const [id, { card, box }] of before) {
    if (!card.dataset.card || now.has(id)) continue;
    if (played.some((move) => move.includes(card.dataset.card)))
      sendOff(board, card, box, now.get("sink")?.box);
  }
  glideIntoPassingTrick(board, before);
}

// A trick that shows only for a moment is made of pictures, which have no id to be found by.
function glideIntoPassingTrick(board, before) {
  const picture = board.querySelector(".passing .play.place-0.at-0 .card");
  const held = [...before.values()].filter(({ card }) => card.closest(".hand"));
  const own = picture && held.find(({ card }) => card.innerHTML === picture.innerHTML);
  if (own) picture.animate([offset(own.box, picture.getBoundingClientRect()), AT_REST], GLIDE);
}

function sendOff(board, card, box, sink) {
  const ghost = document.createElement("span");
  ghost.className = `card face ghost ${card.dataset.card[1]}`;
  ghost.append(card.firstElementChild.cloneNode(true));
  Object.assign(ghost.style, { left: `${box.left}px`, top: `${box.top}px` });
  ghost.style.setProperty("--w", `${box.width}px`);
  board.after(ghost);
  const end = sink ? offset(sink, box) : { transformOrigin: "0 0", transform: "translateY(-1rem)" };
  ghost
    .animate([AT_REST, { opacity: 0.9, offset: 0.6 }, { ...end, opacity: 0 }], {
      duration: 280,
      easing: "ease-out",
    })
    .finished.finally(() => ghost.remove());
}

export function celebrate(board) {
  if (calm.matches) return;
  const colours = ["#f0c04f", "#fffdf7", "#ff7a6e"];
  for (let piece = 0; piece < 48; piece += 1) {
    const shape = document.createElementNS(SVG, "svg");
    shape.setAttribute("viewBox", "0 0 100 100");
    shape.setAttribute("class", "confetti");
    shape.ariaHidden = "true";
    shape
      .appendChild(document.createElementNS(SVG, "use"))
      .setAttribute("href", `#suit-${"CDHS"[piece % 4]}`);
    Object.assign(shape.style, { left: `${Math.random() * 96}%`, fill: colours[piece % 3] });
    board.append(shape);
    const fall = `translate(${Math.random() * 80 - 40}px, ${board.clientHeight + 40}px) rotate(${Math.random() * 900 - 450}deg)`;
    shape
      .animate([{ transform: "none" }, { transform: fall }], {
        duration: 1600 + Math.random() * 1400,
        delay: Math.random() * 900,
        easing: "ease-in",
      })
      .finished.finally(() => shape.remove());
  }
}
