// The time that a round has been in sight since its first move. It stays in this browser.
const KEY = "clocks";
const MOST_ROUNDS = 30;

function tick(seconds) {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const { round, revision } = document.getElementById("play").elements;
  const runs = !document.hidden && revision.value !== "0" && clock.closest("[data-status=playing]");
  const clocks = new Map(JSON.parse(localStorage.getItem(KEY)));
  const time = (clocks.get(round.value) ?? 0) + (runs ? seconds : 0);
  clock.textContent = `${Math.floor(time / 60)}:${String(time % 60).padStart(2, "0")}`;
  if (!runs) return;
  clocks.delete(round.value);
  localStorage.setItem(KEY, JSON.stringify([...clocks, [round.value, time]].slice(-MOST_ROUNDS)));
}

tick(0);
setInterval(tick, 1000, 1);
new MutationObserver(() => tick(0)).observe(document.getElementById("stage"), { childList: true });
