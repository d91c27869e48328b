// Posts the forms that lead away from the table, so that the table stays if the line is down.
import { say, stage } from "./page.js";
import { isDown } from "./queue.js";

const PATIENCE = 15000;
let isLeftToBrowser = false;
let isUnderWay = false;

async function post(form, button) {
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const late = new AbortController();
  setTimeout(() => late.abort(), PATIENCE);
  const options = {
    method: "POST",
    body,
    headers: { "X-Tell-Location": "1" },
    signal: late.signal,
  };
  const answer = await fetch(address, options).catch(() => ({ status: 0 }));
  if (isDown(answer.status)) return say("stays");
  if (answer.headers.has("X-Location")) return location.assign(answer.headers.get("X-Location"));
  // It was refused and has changed nothing, so the browser may ask again and show why.
  isLeftToBrowser = true;
  if (button) button.click();
  else form.submit();
  isLeftToBrowser = false;
}

export function watchLeaving() {
  stage.addEventListener("submit", async (event) => {
    if (isLeftToBrowser || event.defaultPrevented || event.target.method !== "post") return;
    event.preventDefault();
    if (isUnderWay) return;
    isUnderWay = true;
    await post(event.target, event.submitter);
    isUnderWay = false;
  });
}
