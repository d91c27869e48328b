// A win: the court rises from the table, dances a round, and scatters.
import { calm } from "./motion.js";
import { sound } from "./sounds.js";

const DANCERS = 32;
const STEPS = 40;

// Out of the middle onto a turning ring, which opens wide at the end.
function dance(place, radius) {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const time = step / STEPS;
    const rise = 1 - (1 - Math.min(1, time * 4)) ** 3;
    const flight = Math.max(0, time - 0.78) / 0.22;
    const angle = (360 * place * rise) / DANCERS + 300 * time;
    const sway = 0.1 * Math.sin(time * 14 + (place * Math.PI) / 4);
    const reach = radius * (rise * (1 + sway) + 3 * flight ** 2);
    return {
      transform: `rotate(${angle}deg) translateY(${-reach}px) scale(${0.3 + 0.7 * rise})`,
      opacity: Math.min(1, time * 20, 3 * (1 - flight)),
    };
  });
}

export function celebrate(board) {
  sound("won");
  const court = document.getElementById("court")?.content.children;
  const field = board.querySelector(".field");
  if (calm.matches || !court || !field) return;
  const size = Math.min(field.clientWidth, field.clientHeight);
  const parade = document.createElement("div");
  parade.className = "parade";
  parade.setAttribute("aria-hidden", "true");
  parade.style.setProperty("--w", `${size / 5.5}px`);
  field.append(parade);
  for (let place = 0; place < DANCERS; place += 1) {
    const card = parade.appendChild(court[place % court.length].cloneNode(true));
    const timing = { duration: 4200, delay: 250, fill: "both" };
    card.animate(dance(place, size * 0.38), timing).onfinish = () => parade.remove();
  }
}
