// Makes the table quicker and livelier. It knows no rule: every move is a button of a form.
import { watchDrags } from "./drag.js";
import { watchKeys } from "./keys.js";
import { watchNews } from "./news.js";
import { refresh } from "./queue.js";
import { watchShareButtons } from "./share.js";
import { watchTaps } from "./taps.js";

watchTaps();
watchDrags();
watchKeys();
watchShareButtons();
watchNews();

// The back button can bring a page out of the browser's memory, as it was when it was left.
addEventListener("pageshow", (event) => event.persisted && refresh());
