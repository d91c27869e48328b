// The service worker. The server always comes first; what keeping.js has kept stands in for it.
// It stores nothing itself, and leaves moves and every other request alone.
const PATIENCE = 4000;

// The server's script that loads this one sets PAGE_HEADERS, with the Content-Security-Policy.
const asPage = (copy) => new Response(copy.body, { headers: self.PAGE_HEADERS });

async function kept(request) {
  // A page of rules is the same, whichever table it leads back to.
  const copy = await caches.match(request.url.replace(/\?from=[^&]*$/, ""), { ignoreVary: true });
  return copy && request.mode === "navigate" ? asPage(copy) : copy;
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
  try {
    return await Promise.race([fetch(request), keptAfterAWhile(request)]);
  } catch {
    const noLine = request.mode === "navigate" && (await caches.match("/no-line"));
    return (await kept(request)) ?? (noLine ? asPage(noLine) : Response.error());
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const isFile = new URL(url).pathname.startsWith("/static/");
  if (method === "GET" && (mode === "navigate" || isFile)) event.respondWith(answer(event.request));
});
