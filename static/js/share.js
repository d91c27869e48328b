// Passes a link on: by the share sheet of a phone, else by the clipboard.
// A computer's share dialog often cannot copy, so it is not used.
import { board, say, stage } from "./page.js";
import { closeSheetAround } from "./sheets.js";

const isPhone = () => navigator.share && matchMedia("(pointer: coarse)").matches;

async function share(button) {
  let url = new URL(button.dataset.share, location.href).href;
  const moves = "withMoves" in button.dataset && (board().dataset.packed || board().dataset.moves);
  if (moves) url += `${url.includes("?") ? "&" : "?"}moves=${moves}`;
  const { text, copied } = button.dataset;
  closeSheetAround(button);
  try {
    if (isPhone()) return await navigator.share({ url, text });
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    if (stage) say("copied");
    else button.nextElementSibling.textContent = copied;
  } catch (error) {
    if (error.name === "AbortError") return;
    if (stage) say("copy", { detail: url });
    else document.querySelector(".link-field input").select();
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-share]");
  if (button) share(button);
});
