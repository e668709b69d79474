/**
 * What the host now has at the site's address. The browser's own check of the worker cannot tell: it keeps a
 * worker whose script has gone, and an export without one may be copied over this one and leave the script.
 */
import { WORKER_FILE } from "../contract";
import { HOME, isWhole, type Store, stampIn } from "./store";

const PATIENCE_MS = 20_000;
const OUR_PAGE = /<script id=["']?site\b/;
/** A folder's listing, which a host shows in the middle of an upload. */
const LISTING = /<title>\s*(Index of|Directory listing)/i;

export type OnHost =
  | { has: "export"; version: string }
  /** A page of ours with no worker, such as that of `py-maths play`, or somebody else's site. */
  | { has: "other" }
  /** It answers with none of the site's pages: an upload has begun, or a log-in or another server is there. */
  | { has: "noPage" }
  /** It cannot be reached, is out of order, or sent half a page. */
  | { has: "unknown" };

const UNKNOWN: OnHost = { has: "unknown" };
const NO_PAGE: OnHost = { has: "noPage" };

/** While nothing has changed, this costs one request, whose answer has no body. */
export function askHost(store: Store): Promise<OnHost> {
  return identify(store).catch(() => UNKNOWN);
}

/** It also renews the script in the browser's cache, which a host that compares dates would leave stale. */
export async function hasWorker(root: string): Promise<boolean> {
  const { ok, status, headers } = await ask(root + WORKER_FILE, { cache: "reload" });
  if (!ok && status !== 404) throw new Error(`${WORKER_FILE} was answered with ${status}.`);
  return ok && /script/i.test(headers.get("Content-Type") ?? "");
}

async function identify(store: Store): Promise<OnHost> {
  const ours = store.contents.version;
  const [head, saved] = await Promise.all([ask(store.root, { method: "HEAD" }), store.find(HOME)]);
  const edition = head.ok && editionOf(head);
  if (edition && saved && edition === editionOf(saved)) return { has: "export", version: ours };

  const page = await ask(store.root);
  if (!page.ok) return page.status < 500 ? NO_PAGE : UNKNOWN;
  const html = await page.text();
  if (!OUR_PAGE.test(html))
    return LISTING.test(html) || (await hasWorker(store.root)) ? NO_PAGE : { has: "other" };
  if (!isWhole(html)) return UNKNOWN;
  const version = stampIn(html);
  if (!version) return { has: "other" };
  // It was uploaded again, or edited by hand.
  if (version === ours) await store.replace(HOME, html, page.headers);
  return { has: "export", version };
}

/** A redirect leads to a log-in or the like, which says nothing of the site. */
function ask(url: string, options?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(url, { cache: "no-store", redirect: "manual", signal, ...options });
}

/** It changes when the page does, or the policy that comes with it. Empty if the host gives no sign of that. */
function editionOf({ headers }: Response): string {
  const all = (...names: string[]): string => names.map((name) => headers.get(name) ?? "").join("");
  const ofPage = all("ETag").replace("W/", "") || all("Last-Modified", "Content-Length");
  return ofPage && ofPage + all("Content-Security-Policy");
}
