// What every page does: open its sheets in any browser, and stay readable without a connection.
import { keepPage } from "./keeping.js";
import { watchSheets } from "./sheets.js";

if (document.documentElement.matches(".scripted")) {
  watchSheets();
  keepPage();
}
