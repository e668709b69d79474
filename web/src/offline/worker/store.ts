/**
 * The browser's copy of one export, in a cache of its own. Workbox's precache would not do: it drops an old
 * version's files while tabs still run it, and fetches one file at a time.
 */
import { copyName, type Export, STAMP, siteName } from "../contract";

/** Few enough to leave the game its own connections. */
const AT_ONCE = 4;
export const HOME = "index.html";

/** The host lacks the file, sent another in its place, or cannot be reached. */
export class NotDelivered extends Error {
  constructor(readonly file: string) {
    super(`${file} did not arrive whole.`);
  }
}

export class Store {
  private readonly cacheName: string;

  constructor(
    readonly root: string,
    readonly contents: Export,
  ) {
    this.cacheName = copyName(root, contents.version);
  }

  /** Fetches whatever the copy lacks. After a failure it keeps what did arrive, for the next try. */
  async fill(onProgress: (fraction: number) => void): Promise<void> {
    const cache = await caches.open(this.cacheName);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const paths = Object.keys(this.contents.files);
    const wanted = paths.filter((path) => !held.has(this.root + path));
    let count = paths.length - wanted.length;
    const errors: unknown[] = [];
    const work = async (): Promise<void> => {
      for (let path = wanted.shift(); path && errors.length === 0; path = wanted.shift()) {
        await cache.put(this.root + path, await this.obtain(path));
        onProgress(++count / paths.length);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => errors.push(error))));
    if (errors.length > 0) throw errors[0];
  }

  async find(path: string, version = this.contents.version): Promise<Response | undefined> {
    return caches.match(this.root + path, { cacheName: copyName(this.root, version) });
  }

  /** For a file with a hash in its path, which is the same in every version that has it. */
  findInAny(path: string): Promise<Response | undefined> {
    return caches.match(this.root + path);
  }

  async replace(path: string, body: string, headers: Headers): Promise<void> {
    await (await caches.open(this.cacheName)).put(this.root + path, storable(body, headers));
  }

  async discard(): Promise<void> {
    await caches.delete(this.cacheName);
  }

  /** Removes the copy of each other version, unless a tab still runs it or it is the one to be spared. */
  async sweep(spared = this.contents.version): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    const kept = [this.cacheName, copyName(this.root, spared), ...held.map(({ name }) => name)];
    await this.remove(kept);
  }

  async remove(kept: (string | undefined)[] = []): Promise<void> {
    for (const name of await caches.keys())
      if (name.startsWith(siteName(this.root)) && !kept.includes(name)) await caches.delete(name);
  }

  /** From the cheapest source that has it right: an earlier copy, the browser's own cache, or the host. */
  private async obtain(path: string): Promise<Response> {
    const sources = [
      () => this.findInAny(path),
      () => fetch(this.root + path, { cache: "force-cache" }),
      () => fetch(this.root + path, { cache: "reload" }),
    ];
    for (const source of sources) {
      const response = await source().catch(() => undefined);
      const body = response?.ok && (await response.arrayBuffer().catch(() => undefined));
      if (response && body && (await this.isRight(path, body))) return storable(body, response.headers);
    }
    throw new NotDelivered(path);
  }

  /** Hosts and integrators add their own tags to a page, so it is known by its stamp and not by its hash. */
  private async isRight(path: string, body: ArrayBuffer): Promise<boolean> {
    const expected = this.contents.files[path];
    if (path.endsWith(".html")) {
      const html = new TextDecoder().decode(body);
      return isWhole(html) && stampIn(html) === expected;
    }
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    return hex.slice(0, expected?.length) === expected;
  }
}

/** A minifier may drop the closing tags, but not that of the notice which ends each of our pages. */
export function isWhole(html: string): boolean {
  return html.includes("</article>", html.lastIndexOf("<article"));
}

export function stampIn(html: string): string | undefined {
  const [tag = ""] = new RegExp(`<meta [^>]*${STAMP}[^>]*>`).exec(html) ?? [];
  return /content=["']?(\w+)/.exec(tag)?.[1];
}

/** A page cannot be answered with a response that was redirected, and `Vary` would hide it from a match. */
function storable(body: BodyInit, headers: Headers): Response {
  const response = new Response(body, { headers });
  response.headers.delete("Vary");
  return response;
}
