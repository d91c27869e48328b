// Sends one request at a time, each with the revision that the one before it returned.
import { keepBoard } from "./keeping.js";
import { board, pause, say, stage } from "./page.js";
import { beforeSwap } from "./swap.js";

const RETRY_AFTER = 1500;
const TOKEN = "#stage [name=csrfmiddlewaretoken]";
const { release } = document.documentElement.dataset;
let last = Promise.resolve();
let waiting = 0;
let isOutdated = false;

// After an upgrade these scripts are older than the board. What waits goes on after the reload.
function reloadIfOutdated(result) {
  if (!isOutdated) return result;
  location.reload();
  return new Promise(() => {});
}

export function enqueue(job) {
  waiting += 1;
  last = last
    .then(job)
    .catch(console.error)
    .then(reloadIfOutdated)
    .finally(() => {
      waiting -= 1;
      if (!waiting) stage.removeAttribute("data-busy");
    });
  return last;
}

// Resolves to the status of the answer, or to 0 if none came.
export async function exchange(verb, address, values = {}, { tap, isRepeat = false } = {}) {
  let answer = { status: 0 };
  let afterSwap;
  const asked = board();
  const onAnswer = ({ target, detail }) => {
    // A part of the board may be loading something of its own.
    if (target !== asked) return;
    answer = detail.xhr;
    if (answer.status !== 200) return;
    afterSwap = beforeSwap(tap);
    isOutdated = (answer.getResponseHeader("X-Release") ?? release) !== release;
  };
  asked.addEventListener("htmx:beforeSwap", onAnswer);
  const options = { source: stage, target: "#board", swap: "outerHTML", values };
  await htmx.ajax(verb, address, options).catch(() => {});
  asked.removeEventListener("htmx:beforeSwap", onAnswer);
  // The first try had arrived after all, so the refusal of the second is no news.
  const wasRepeated = isRepeat && afterSwap && board().dataset.error === "duplicate";
  if (wasRepeated) await exchange("GET", currentAddress());
  afterSwap?.();
  if (afterSwap && !wasRepeated && !isOutdated) keepBoard(answer.responseText);
  return answer.status;
}

const currentAddress = () => board().dataset.address ?? location.href;
export const isDown = (status) => status === 0 || status > 500;

export const refresh = () => enqueue(() => exchange("GET", currentAddress()));

// A kept copy of a table says that it waits, until the server has shown how things stand.
export async function reconnect() {
  say("waiting", { lasting: true });
  while (isDown(await refresh())) await pause(RETRY_AFTER);
  say("");
}

// Tries until the server has answered. Its revision keeps a request from counting twice.
// Resolves to whether the answer was a table.
export async function deliver(tap, wasSent) {
  const { address, fields } = tap.request;
  let renewed = false;
  for (let isRepeat = wasSent; ; isRepeat = true) {
    const values = new FormData();
    for (const [name, value] of fields) values.append(name, value);
    values.set("csrfmiddlewaretoken", document.querySelector(TOKEN)?.value);
    const status = await exchange("POST", address, values, { tap, isRepeat });
    if (status === 200) {
      if (isRepeat) say("");
      return true;
    }
    if (status === 403 && !renewed) {
      renewed = true;
      await exchange("GET", currentAddress());
    } else if (isDown(status)) {
      say(status ? "unsaved" : "offline", { lasting: true });
      await pause(RETRY_AFTER);
    } else {
      say("failed");
      return false;
    }
  }
}
