/** An export's service worker. */
import { type Export, siteName } from "../contract";
import { Keeper } from "./keeper";
import { Store } from "./store";

/** `py-maths export` writes its value in its place. */
declare const THIS_EXPORT: Export;

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: WorkerEvent & { addRoutes?(route: object): Promise<void> };
  activate: WorkerEvent;
  message: WorkerEvent & { data: { version?: string } };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's types for a service worker cannot be in one project with those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const store = new Store(self.registration.scope, THIS_EXPORT);
const tabs = new BroadcastChannel(siteName(store.root));
const keeper = new Keeper(store, self.registration, (news) => tabs.postMessage(news));

self.addEventListener("install", (event) => {
  // Without this, Chromium downloads the page while the worker wakes, in case it should be wanted.
  event.addRoutes?.({ condition: { urlPattern: new URLPattern({}) }, source: "fetch-event" }).catch(() => {});
  // Taking over disturbs no tab: each keeps its own export's files until it reloads.
  event.waitUntil(keeper.install().then(() => void self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const response = keeper.answer(event.request);
  if (response) event.respondWith(response);
});

self.addEventListener("message", (event) => {
  // A forced reload leaves a tab without its worker.
  if (event.data.version === store.contents.version) event.waitUntil(self.clients.claim());
  event.waitUntil(keeper.inspect());
});
