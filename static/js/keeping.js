// Keeps copies of pages and of their files, which worker.js shows when the line is down.
// Each release has a cache of its own, so that a page only ever meets its own scripts.
const root = document.documentElement;
const { release, worker } = root.dataset;
const MOST_PAGES = 40;
const NO_LINE = "/no-line";

// Taken before any script has changed the page.
const pristine = root.cloneNode(true);
pristine.setAttribute("data-kept", "");
let writing = Promise.resolve(null);

// One write after the other. A full or forbidden cache costs the copy and nothing else.
function write(change) {
  writing = writing.then(async (cache) => {
    if (cache) await change(cache).catch(() => {});
    return cache;
  });
}

function put(cache, address, page) {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return cache.put(address, new Response(`<!DOCTYPE html>${page}`, { headers }));
}

async function openCache() {
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  if (!(await navigator.serviceWorker?.register(worker))) return null;
  for (const name of await caches.keys()) if (name !== release) await caches.delete(name);
  return caches.open(release);
}

async function keepFiles(cache) {
  const linked = [...document.querySelectorAll("link[href], script[src], img")];
  const used = [
    ...linked.map((element) => element.href ?? element.src),
    ...performance.getEntriesByType("resource").map(({ name }) => name),
  ];
  const files = [...new Set(used)].filter((name) => /\/static\/(?!icons)/.test(name));
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
}

async function dropOldest(cache) {
  const pages = (await cache.keys()).filter(({ url }) => !url.includes("/static/"));
  await Promise.all(pages.slice(0, -MOST_PAGES).map((page) => cache.delete(page)));
}

function noLinePage() {
  const page = pristine.cloneNode(true);
  const words = page.querySelector("#no-line").content;
  page.querySelector("title").textContent = words.querySelector("h1").textContent;
  page.querySelector("main").replaceChildren(words);
  page.querySelector("body").className = "";
  for (const part of page.querySelectorAll("script[type=module], .site-head h1")) part.remove();
  return page.outerHTML;
}

// A table is kept under its game's address too, which is where the menu leads.
function keepAs(page) {
  const addresses = [
    location.href.replace(/\?from=[^&]*$/, ""),
    document.getElementById("stage")?.dataset.home,
  ];
  write((cache) => Promise.all(addresses.filter(Boolean).map((one) => put(cache, one, page))));
}

export function keepBoard(html) {
  const [page, board] = [pristine.outerHTML, pristine.querySelector("#board").outerHTML];
  keepAs(page.replace(board, () => html));
}

// For browsers that do not heed the server's Clear-Site-Data.
function forget() {
  window.caches?.delete(release);
  sessionStorage.clear();
}

export function keepPage() {
  document.addEventListener("submit", ({ target }) => target.matches("[data-forgets]") && forget());
  if (!worker) return;
  writing = openCache().catch(() => null);
  if ("kept" in root.dataset) return;
  write(keepFiles);
  keepAs(pristine.outerHTML);
  write((cache) => put(cache, NO_LINE, noLinePage()));
  write(dropOldest);
}
