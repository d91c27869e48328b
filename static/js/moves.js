// The taps that wait for the server. They show at once, go out in order, and outlast a reload.
// A tap is { id, form, name, value }: its button, if it has one, and what that would post.
// The first in line also has its `request`, made on the position that the player was shown.
import { land, launch, routesOf } from "./flights.js";
import { roundId } from "./keeping.js";
import { board, stage } from "./page.js";
import { deliver, enqueue } from "./queue.js";
import { sound } from "./sounds.js";

const waiting = [];
let storedAs = "";

const byId = (id) => (id ? document.getElementById(id) : null);
const position = () =>
  [...board().querySelectorAll("#play :is([name=round], [name=revision])")]
    .map((field) => field.value)
    .join();

function remember() {
  const taps = waiting.filter(({ form }) => form === "play");
  try {
    sessionStorage.removeItem(storedAs);
    storedAs = `waiting ${roundId() ?? location.href}`;
    const record = { version: 1, page: location.href, position: position(), taps };
    if (taps.length) sessionStorage.setItem(storedAs, JSON.stringify(record));
  } catch {
    // Without storage the taps still wait, for as long as the page is open.
  }
}

// A linked position is a new round each time it is opened, so there only the address tells.
function recall() {
  try {
    const read = (key) => JSON.parse(sessionStorage.getItem(key));
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith("waiting "));
    storedAs =
      keys.find((key) => read(key).position?.startsWith(`${roundId()},`)) ??
      keys.find((key) => read(key).page === location.href);
    return read(storedAs);
  } catch {
    return null;
  }
}

// An earlier tap may have changed what this button means, or taken it away.
function meaningNow(tap) {
  const button = byId(tap.id);
  if (button?.matches("button:enabled")) return button;
  return button || /^(card-|place-|stock|follow)/.test(tap.id ?? "") ? null : tap;
}

function requestFor(tap) {
  const [form, meant] = [byId(tap.form), meaningNow(tap)];
  if (!form || !meant) return null;
  const values = new FormData(form);
  values.set(meant.name, meant.value);
  values.delete("csrfmiddlewaretoken");
  if (meant.name === "move") launch(tap, meant.value);
  return { address: form.getAttribute("action"), fields: [...values], position: position() };
}

// Two choices in a row are one move, if the server has listed it.
function moveOf(tap) {
  const before = waiting[waiting.indexOf(tap) - 1];
  const isChoice = before?.name === "select" && !before.hasFlown;
  const own = byId(tap.id)?.dataset.card ?? tap.value;
  const pairs = isChoice ? [`${before.value}-${own}`, `${own}-${before.value}`] : [];
  return pairs.find(routesOf) ?? (tap.name === "move" ? tap.value : "");
}

function markWaiting() {
  for (const button of stage.querySelectorAll(".pressed")) button.classList.remove("pressed");
  for (const { id } of waiting) byId(id)?.classList.add("pressed");
  // Undo may be tapped before a move's answer has come.
  if (waiting.some(({ name }) => name === "move")) byId("undo")?.removeAttribute("disabled");
}

function prepareNext() {
  if (waiting.length) waiting[0].request ??= requestFor(waiting[0]);
  markWaiting();
  remember();
}

async function send(tap) {
  if (!waiting.includes(tap)) return;
  const wasSent = tap.wasSent;
  tap.wasSent = true;
  remember();
  let isInStep = false;
  try {
    const delivered = !tap.request || (await deliver(tap, wasSent));
    // A refusal changes nothing. If the position is another all the same, play went on elsewhere.
    const wentOn = tap.request && board().dataset.error && position() !== tap.request.position;
    isInStep = delivered && !wentOn;
  } finally {
    for (const done of waiting.splice(0, isInStep ? 1 : waiting.length)) land(done);
    prepareNext();
  }
}

export function play(tap, { shows = true } = {}) {
  waiting.push(tap);
  if (shows) launch(tap, moveOf(tap));
  if (tap.name !== "ask" && !tap.wasSent) sound(tap.value === "deal" ? "deal" : "card");
  prepareNext();
  stage.setAttribute("data-busy", "");
  return enqueue(() => send(tap));
}

// Returns whether anything was left waiting. The first tap goes as it was made, revision and all.
export function resumeWaiting() {
  const record = recall();
  const shows = record?.position === position();
  const taps = shows || record?.taps[0].request ? record.taps : [];
  for (const tap of taps) play({ ...tap, hasFlown: false }, { shows });
  remember();
  return taps.length > 0;
}
