// A page that speaks of today loads anew when the day is over, also if it slept through midnight.
const LOOK_EVERY = 30000;
const { day, zone } = document.querySelector("script[data-day]").dataset;
// Swedish dates read 2026-12-30.
const today = () => new Date().toLocaleDateString("sv", { timeZone: zone });
// Against this device's own clock, since a wrong one would have it load for ever.
const loadedOn = today();

function look() {
  if (!document.hidden && today() !== loadedOn) location.reload();
}

if ("kept" in document.documentElement.dataset && day !== loadedOn)
  document.getElementById("today")?.remove();
document.addEventListener("visibilitychange", look);
addEventListener("pageshow", look);
setInterval(look, LOOK_EVERY);
