// Asks a friends' table for news. The answer is an empty 204 while nothing has changed.
import { board, pause, say } from "./page.js";
import { enqueue, exchange } from "./queue.js";
import { showTurnInTitle } from "./swap.js";

const WATCHING = 800;
// While it is this player's turn, nobody else can move.
const ON_TURN = 3000;
// A hidden tab looks in now and then, so that its title can say whose turn it is.
const RESTING = 10000;

const shown = () =>
  new Promise((done) => document.addEventListener("visibilitychange", done, { once: true }));

async function untilDue() {
  const began = performance.now();
  if (document.hidden) return Promise.race([pause(RESTING), shown()]);
  do await pause(WATCHING);
  while ("onTurn" in board().dataset && performance.now() - began < ON_TURN);
}

export async function watchNews() {
  showTurnInTitle();
  // An answer without news may renew the address, which tells the server that we are still here.
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    const renewed = detail.xhr.getResponseHeader("X-News");
    if (renewed) board().dataset.news = renewed;
  });
  let wasOffline = false;
  while (board().dataset.news) {
    await untilDue();
    // The computer players' cards may still be arriving.
    const arriving = document.hidden ? [] : board().getAnimations({ subtree: true });
    const moves = arriving.filter(({ effect }) => !effect.target.closest(".bubble, .said"));
    await Promise.allSettled(moves.map((animation) => animation.finished));
    await enqueue(async () => {
      const address = board().dataset.news;
      const status = address ? await exchange("GET", address) : 204;
      if (status === 404) location.reload();
      const isOffline = status === 0 || status >= 500;
      if (isOffline !== wasOffline) say(isOffline ? "unreachable" : "", { lasting: true });
      wasOffline = isOffline;
    });
  }
}
