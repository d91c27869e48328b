// Makes the table quicker and livelier. It knows no rule: every move is a button of a form.
import "./frame.js";
import { watchDrags } from "./drag.js";
import { watchKeys } from "./keys.js";
import { watchLeaving } from "./leaving.js";
import { resumeWaiting } from "./moves.js";
import { watchNews } from "./news.js";
import { reconnect, refresh } from "./queue.js";
import "./share.js";
import { watchTaps } from "./taps.js";

const root = document.documentElement;
if (root.matches(".scripted") && document.getElementById("board")) {
  watchTaps();
  watchDrags();
  watchKeys();
  watchLeaving();
  watchNews();
  if (!resumeWaiting() && "kept" in root.dataset) reconnect();
  // The back button can bring a page out of the browser's memory, as it was when it was left.
  addEventListener("pageshow", (event) => event.persisted && refresh());
}
