// Keeps every file of the page, so that it works offline after one visit. It imports nothing.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};
/** The build puts this before the script (offline-plugin.ts). */
declare const BUILD: { version: string; files: string[] };

/** One origin can serve several copies of the page. */
const PREFIX = `dabira ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

const cached = (request: Request | string) => caches.match(request, { ignoreVary: true, ignoreSearch: true });

async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.add(new Request("./", { cache: "no-cache" }));
  // A file's name holds its hash, so one that an older build or a broken visit kept is not fetched again.
  for (const file of BUILD.files) {
    const kept = await cached(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  }
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  if (request.mode !== "navigate") return (await cached(request)) ?? fetch(request);
  // The page itself is asked for first, so that a new build is seen at once.
  return fetch(request).catch(async () => (await cached("./")) ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
