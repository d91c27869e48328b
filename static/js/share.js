// The phone's share sheet where there is one, else the clipboard.
import { board, say } from "./page.js";
import { closeSheetAround } from "./sheets.js";

async function share(button) {
  let url = new URL(button.dataset.share, location.href).href;
  const { moves } = board().dataset;
  if ("withMoves" in button.dataset && moves)
    url += `${url.includes("?") ? "&" : "?"}moves=${moves}`;
  const { text } = button.dataset;
  closeSheetAround(button);
  try {
    if (navigator.share) return await navigator.share({ url, text });
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    say("copied");
  } catch (error) {
    if (error.name !== "AbortError") say("copy", { detail: url });
  }
}

export function watchShareButtons() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-share]");
    if (button) share(button);
  });
}
