// Sends one request at a time, each with the revision that the one before it returned.
import { board, pause, say, stage } from "./page.js";
import { beforeSwap } from "./swap.js";

const RETRY_AFTER = 1500;
let last = Promise.resolve();
let waiting = 0;

export function enqueue(job) {
  waiting += 1;
  last = last
    .then(job)
    .catch(console.error)
    .finally(() => {
      waiting -= 1;
      if (!waiting) stage.removeAttribute("data-busy");
    });
  return last;
}

// Resolves to the status of the answer, or to 0 if none came.
export async function exchange(verb, address, values = {}, { isRepeat = false } = {}) {
  let status = 0;
  let afterSwap;
  const onAnswer = ({ detail }) => {
    status = detail.xhr.status;
    if (status === 200) afterSwap = beforeSwap();
  };
  board().addEventListener("htmx:beforeSwap", onAnswer, { once: true });
  const asked = board();
  const options = { source: stage, target: "#board", swap: "outerHTML", values };
  await htmx.ajax(verb, address, options).catch(() => {});
  asked.removeEventListener("htmx:beforeSwap", onAnswer);
  // The first try had arrived after all, so the refusal of the second is no news.
  if (isRepeat && board().dataset.error === "duplicate") await exchange("GET", currentAddress());
  afterSwap?.();
  return status;
}

const currentAddress = () => board().dataset.address ?? location.href;

export const refresh = () => enqueue(() => exchange("GET", currentAddress()));

// `choose` runs when the tap's turn has come, and returns the form and the fields to add.
export function post(choose) {
  stage.setAttribute("data-busy", "");
  return enqueue(async () => {
    const choice = choose();
    if (!choice?.form) return;
    const values = new FormData(choice.form);
    values.set(choice.name, choice.value);
    await deliver(choice.form.getAttribute("action"), values);
  });
}

async function deliver(address, values) {
  let renewed = false;
  for (let tries = 0; ; tries += 1) {
    const status = await exchange("POST", address, values, { isRepeat: tries > 0 });
    if (status === 200) return tries && say("");
    if (status === 403 && !renewed) {
      renewed = true;
      await exchange("GET", currentAddress());
      values.set("csrfmiddlewaretoken", board().querySelector("[name=csrfmiddlewaretoken]")?.value);
    } else if (status === 0 || status > 500) {
      say(status ? "unsaved" : "offline", { lasting: true });
      await pause(RETRY_AFTER);
    } else {
      return say("failed");
    }
  }
}
