// The taps that wait for the server. They show at once, go out in order, and outlast a reload.
// A tap is { id, form, name, value }: its button, if it has one, and what that would post.
import { land, launch, routesOf } from "./flights.js";
import { board, stage } from "./page.js";
import { deliver, enqueue } from "./queue.js";
import { sound } from "./sounds.js";

const waiting = [];
let storedAs = "";

const byId = (id) => (id ? document.getElementById(id) : null);
const storageKey = () => `waiting ${byId("play")?.getAttribute("action")}`;
const position = () =>
  [...board().querySelectorAll("#play :is([name=round], [name=revision])")]
    .map((field) => field.value)
    .join();

function remember() {
  const taps = waiting.filter(({ form }) => form === "play");
  try {
    sessionStorage.removeItem(storedAs);
    storedAs = storageKey();
    const record = { version: 1, position: position(), taps };
    if (taps.length) sessionStorage.setItem(storedAs, JSON.stringify(record));
  } catch {
    // Without storage the taps still wait, for as long as the page is open.
  }
}

function recall() {
  try {
    storedAs = storageKey();
    const record = JSON.parse(sessionStorage.getItem(storedAs));
    return record?.version === 1 ? record : null;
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
  return { address: form.getAttribute("action"), fields: [...values] };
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

async function send(tap) {
  if (!waiting.includes(tap)) return;
  const wasSent = Boolean(tap.request);
  tap.request ??= requestFor(tap);
  remember();
  try {
    if (tap.request) await deliver(tap, wasSent);
  } finally {
    // What was tapped on a table that has gone on elsewhere must not land on the new one.
    const isStale = tap.request && wasSent && board().dataset.error === "stale";
    for (const done of waiting.splice(0, isStale ? waiting.length : 1)) land(done);
    markWaiting();
    remember();
  }
}

export function play(tap, { shows = true } = {}) {
  waiting.push(tap);
  if (shows) launch(tap, moveOf(tap));
  if (tap.name !== "ask" && !tap.request) sound(tap.value === "deal" ? "deal" : "card");
  markWaiting();
  remember();
  stage.setAttribute("data-busy", "");
  return enqueue(() => send(tap));
}

// Returns whether anything was left waiting. A sent tap is sent again as it was, revision and all.
export function resumeWaiting() {
  const record = recall();
  const shows = record?.position === position();
  const taps = shows || record?.taps[0].request ? record.taps : [];
  for (const tap of taps) play({ ...tap, hasFlown: false }, { shows });
  remember();
  return taps.length > 0;
}
