// Keeps the exported page for use offline. The export writes `self.stock` above this line.

const { edition, files } = self.stock;
const family = `netpuzzle ${self.registration.scope} `;

self.addEventListener("install", (event) => {
  const fresh = files.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(family + edition)
      .then((cache) => cache.addAll(fresh))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(family) && name !== family + edition;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isStale).map((name) => caches.delete(name))))
      .then(() => self.clients.claim()),
  );
});

self.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: family + edition, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
