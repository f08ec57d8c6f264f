// Keeps one version of the site for use without a network.

declare const self: ServiceWorkerGlobalScope;
/** The folder of this version's files, and those of them that are fetched at once. */
declare const APP: string;
declare const FILES: string[];

const prefix = `recess ${self.registration.scope} `;
const cacheName = prefix + APP;

// A new version then waits until no page uses the old one, so that a game in progress keeps the files that it knows.
self.addEventListener("install", (event) => {
  const page = new Request("./", { cache: "reload" });
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll([page, ...FILES])));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(deleteOtherVersions().then(() => self.clients.claim()));
});

// A page that has just opened asks whether it is the only one, and then tells the new version to take over.
self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? self.skipWaiting() : answerWhetherAlone(event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(self.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});

async function deleteOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) {
      await caches.delete(name);
    }
  }
}

async function answerWhetherAlone(reply: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  reply?.postMessage(pages.filter((page) => page.url.startsWith(self.registration.scope)).length <= 1);
}

async function respond(request: Request): Promise<Response> {
  const path = request.url.slice(self.registration.scope.length).split(/[?#]/)[0] ?? "";
  const cache = await caches.open(cacheName);
  const cached = await cache.match(path === "" || path === "index.html" ? "./" : path, { ignoreVary: true });
  if (cached) {
    return cached;
  }
  const response = await fetch(request);
  // These are the fonts of rarer characters.
  if (response.ok && path.startsWith(APP)) {
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

export {};
