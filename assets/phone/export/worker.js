// Keeps the exported page for use offline. The export writes `self.stock` above this line.

const { edition, files } = self.stock;
const family = `netpuzzle ${self.registration.scope} `;

/** Keeps a copy of the body, since a response that was redirected cannot answer a navigation. */
async function keep(cache, file) {
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  await cache.put(file, new Response(await response.blob(), { headers }));
}

async function install() {
  const cache = await caches.open(family + edition);
  await Promise.all(files.map((file) => keep(cache, file)));
  await self.skipWaiting();
}

async function dropEarlierEditions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + edition) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request) {
  const kept = await caches.match(request, { cacheName: family + edition, ignoreSearch: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlierEditions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
