// Decides, before the first paint, whether this browser gets the scripts or the plain forms.
// Even the oldest must be able to read this file. `oldestBrowsers` in package.json names who passes.
if (window.structuredClone && CSS.supports("selector(:has(a))")) {
  document.documentElement.classList.add("scripted");
}
