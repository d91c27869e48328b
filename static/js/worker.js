// The service worker. The server always comes first; what keeping.js has kept stands in for it.
// It stores nothing itself, and leaves moves and every other request alone.
const PATIENCE = 4000;

// The server's script that loads this one sets PAGE_HEADERS, with the Content-Security-Policy.
const asPage = (copy) => new Response(copy.body, { headers: self.PAGE_HEADERS });

async function kept(request) {
  // A page of rules is the same, whichever table it leads back to.
  const found = await caches.match(request.url.replace(/\?from=[^&]*$/, ""), { ignoreVary: true });
  if (!found || request.mode !== "navigate") return found;
  const copy = await caches.match(found.headers.get("X-Copy") ?? request.url);
  return copy && asPage(copy);
}

// In a tunnel a request may hang instead of failing.
function keptAfterAWhile(request) {
  return new Promise((show) => {
    setTimeout(async () => {
      const copy = await kept(request);
      if (copy) show(copy);
    }, PATIENCE);
  });
}

async function answer(request) {
  const fresh = await Promise.race([fetch(request), keptAfterAWhile(request)]).catch(() => null);
  // Above 500 it is the proxy that answers, or a site without its database.
  if (fresh?.status <= 500) return fresh;
  const explainsItself = fresh?.headers.has("X-Release");
  const noLine = request.mode === "navigate" && !explainsItself && (await caches.match("/no-line"));
  return (await kept(request)) ?? (noLine ? asPage(noLine) : (fresh ?? Response.error()));
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const isFile = new URL(url).pathname.startsWith("/static/");
  if (method === "GET" && (mode === "navigate" || isFile)) event.respondWith(answer(event.request));
});
