// The parts of the page that the other modules share.
export const board = () => document.getElementById("board");
export const stage = document.getElementById("stage");
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

const toast = document.getElementById("toast");
let fading;

// The page supplies the words, in its own language.
export function say(message, { lasting = false, detail = "" } = {}) {
  clearTimeout(fading);
  toast.textContent = message ? `${toast.dataset[message]} ${detail}`.trim() : "";
  if (message && !lasting) fading = setTimeout(() => say(""), detail ? 15000 : 4000);
}
