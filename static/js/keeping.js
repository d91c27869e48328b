// Keeps copies of pages and of their files, which worker.js shows when the line is down.
// Each release has a cache of its own, so that a page only ever meets its own scripts.
// A round has one copy, however many addresses lead to it: an address only points to a copy.
const root = document.documentElement;
const { release, worker, shared } = root.dataset;
const MOST = { copies: 40, addresses: 200 };
const [COPIES, NO_LINE, SHARED] = ["/kept/", "/no-line", "/shared"];
const openedAt = location.href.replace(/\?from=[^&]*$/, "");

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

async function forget() {
  sessionStorage.clear();
  localStorage.clear();
  for (const name of (await window.caches?.keys()) ?? []) await caches.delete(name);
}

// A browser that was paired and is no longer must not show the other devices' tables.
async function forgetIfRemoved() {
  const before = await (await caches.match(SHARED))?.text();
  if (before && shared !== undefined && before !== shared) await forget();
}

async function openCache() {
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  if (!("kept" in root.dataset)) await forgetIfRemoved();
  if (!worker || !(await navigator.serviceWorker?.register(worker))) return null;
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
  const kept = (await cache.keys()).filter(({ url }) => !url.includes("/static/"));
  const copies = kept.filter(({ url }) => url.includes(COPIES));
  const addresses = kept.filter((one) => !copies.includes(one));
  const surplus = [...copies.slice(0, -MOST.copies), ...addresses.slice(0, -MOST.addresses)];
  await Promise.all(surplus.map((one) => cache.delete(one)));
}

function noLinePage() {
  const page = pristine.cloneNode(true);
  const words = page.querySelector("#no-line").content;
  page.querySelector("title").textContent = words.querySelector("h1").textContent;
  page.querySelector("main").replaceChildren(words);
  page.querySelector("body").className = "";
  const ofThisPage = "script[type=module], .site-head h1, .rules-link";
  for (const part of page.querySelectorAll(ofThisPage)) part.remove();
  page.querySelector(".games-bar [aria-current]")?.removeAttribute("aria-current");
  return page.outerHTML;
}

export const roundId = () => document.querySelector("#play [name=round]")?.value;

function keep(page, ...addresses) {
  const { address, alsoAt = "" } = document.querySelector("#stage #board")?.dataset ?? {};
  const copy = COPIES + encodeURIComponent(roundId() || address || openedAt);
  const pointer = () => new Response("", { headers: { "X-Copy": copy } });
  write(async (cache) => {
    await put(cache, copy, page);
    for (const one of [...addresses, address, ...alsoAt.split(" ")])
      if (one) await cache.put(one, pointer());
  });
}

export function keepBoard(html) {
  const [page, board] = [pristine.outerHTML, pristine.querySelector("#board").outerHTML];
  keep(page.replace(board, () => html));
}

export function keepPage() {
  // For browsers that do not heed the server's Clear-Site-Data.
  document.addEventListener("submit", ({ target }) => target.matches("[data-forgets]") && forget());
  writing = openCache().catch(() => null);
  if ("kept" in root.dataset) return;
  write(keepFiles);
  keep(pristine.outerHTML, openedAt);
  write((cache) => cache.put(SHARED, new Response(shared)));
  write((cache) => put(cache, NO_LINE, noLinePage()));
  write(dropOldest);
}
