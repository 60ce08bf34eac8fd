// Keeps a whole release, so that the game works offline. The user's files are elsewhere, and are never touched.

declare const self: ServiceWorkerGlobalScope;

// One host may have the game in several folders.
const prefix = `tetris ${self.registration.scope} `;
const cacheName = prefix + RELEASE;

self.addEventListener("install", (event) => {
  const requests = RELEASE_FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(cacheName)
      .then((cache) => cache.addAll(requests))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  // The release before stays, for a tab that is still running it.
  const dropOld = (names: string[]) =>
    names
      .filter((name) => name.startsWith(prefix) && name !== cacheName)
      .slice(0, -1)
      .map((name) => caches.delete(name));
  event.waitUntil(caches.keys().then((names) => Promise.all([...dropOld(names), self.clients.claim()])));
});

/** The host is asked first, so that a new release shows at once. A school's network may be there and never answer. */
async function pageFor(request: Request): Promise<Response> {
  const patience = 3000;
  const kept = await caches.match("./", { cacheName });
  const fresh = fetch(request.url, { cache: "no-cache" });
  if (!kept) return fresh;
  const whole = fresh.then(
    (response) => (response.ok && !response.redirected ? response : kept),
    () => kept,
  );
  return Promise.race([whole, new Promise<Response>((give) => setTimeout(give, patience, kept))]);
}

/** Python is large, so it is kept only once a bot has needed it. */
async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.ok && request.url.includes(`/${RELEASE}/python/`)) {
    const copy = response.clone();
    caches
      .open(cacheName)
      .then((cache) => cache.put(request, copy))
      .catch(() => undefined);
  }
  return response;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(pageFor(request));
  else event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetchAndKeep(request)));
});

export type {};
