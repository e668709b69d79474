/** A static host and a browser's storage, in memory, for an export's service worker. */
import { createHash } from "node:crypto";
import { vi } from "vitest";
import { Keeper } from "../src/offline/worker/keeper";
import { Store } from "../src/offline/worker/store";

export const page = (stamp) =>
  `${stamp ? `<meta name="py-maths-export" content="${stamp}">` : ""}<script id="site"></script><article></article>`;

/** Every version has the same runtime, and a script and a template of its own. */
export function exported(version) {
  return {
    "index.html": page(version),
    "standalone.html": page(`template${version}`),
    [`assets/main-${version}.js`]: `script ${version}`,
    "runtime/0a/python.wasm": "python",
    "service-worker.js": `worker ${version}`,
  };
}

function contentsOf(version) {
  const { "service-worker.js": _, ...bodies } = exported(version);
  const hashes = Object.entries(bodies).map(([path, body]) => [path, digest(body)]);
  const stamps = { "index.html": version, "standalone.html": `template${version}` };
  return { version, files: { ...Object.fromEntries(hashes), ...stamps } };
}

const digest = (body) => createHash("sha256").update(body).digest("hex").slice(0, 16);

export class World {
  /** By path: a body, or the status to answer with. Null while the host cannot be reached. */
  host = exported("v1");
  /** The paths whose bodies the host has sent. */
  sent = [];
  caches = new Map();
  /** How many more files the browser will store. */
  room = Infinity;
  /** The names of the locks that tabs hold. */
  locks = [];
  news = [];

  constructor(readonly root = "https://example.com/demo/") {
    vi.stubGlobal("fetch", async (request, options) => this.serve(request.url ?? request, options));
    vi.stubGlobal("navigator", {
      locks: { query: async () => ({ held: this.locks.map((name) => ({ name })) }) },
    });
    vi.stubGlobal("caches", {
      open: async (name) => this.openCache(name),
      keys: async () => [...this.caches.keys()],
      delete: async (name) => this.caches.delete(name),
      match: async (url, { cacheName } = {}) =>
        [...this.caches]
          .find(([name, files]) => name === (cacheName ?? name) && files.has(url))?.[1]
          .get(url)
          .clone(),
    });
  }

  /** The versions that have a cache. */
  get kept() {
    return [...this.caches.keys()].map((name) => name.split(" ").at(-1));
  }

  worker(version) {
    const registration = { update: vi.fn(async () => {}), unregister: vi.fn(async () => true) };
    const store = new Store(this.root, contentsOf(version));
    const keeper = new Keeper(store, registration, (news) => this.news.push(news));
    const answer = (path, init) => keeper.answer({ url: this.root + path, method: "GET", ...init });
    const read = async (path, init) => (await answer(path, init)).text();
    return { keeper, registration, answer, read, visit: (path = "") => read(path, { mode: "navigate" }) };
  }

  /** Uploads a version, and gives its worker once that has saved it. */
  async installed(version) {
    this.host = exported(version);
    const worker = this.worker(version);
    [this.sent, this.news] = [[], []];
    await worker.keeper.install();
    return worker;
  }

  private serve(url, { method = "GET" } = {}) {
    if (!this.host) throw new TypeError("Failed to fetch");
    const path = url.slice(this.root.length).split("?")[0] || "index.html";
    const body = this.host[path] ?? 404;
    if (typeof body === "number") return new Response(`Error ${body}`, { status: body });
    if (method === "GET") this.sent.push(path);
    const type = path.endsWith(".js") ? "text/javascript" : "text/html";
    return new Response(body, { headers: { ETag: digest(body), "Content-Type": type } });
  }

  private openCache(name) {
    const files = this.caches.get(name) ?? new Map();
    this.caches.set(name, files);
    return {
      keys: async () => [...files.keys()].map((url) => ({ url })),
      put: async (url, response) => {
        if (this.room-- <= 0) throw new DOMException("No room.", "QuotaExceededError");
        files.set(url, response);
      },
    };
  }
}
