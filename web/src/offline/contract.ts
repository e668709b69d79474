/** What an export's pages and its service worker both know. `py_maths.apps.hosting.offline` writes their files. */

export const WORKER_FILE = "service-worker.js";
/** The name of the `meta` element that holds a page's stamp. For the player and the lab that is the version. */
export const STAMP = "py-maths-export";
/** A page adds this parameter to the address of another page, to get the one of its own export. */
export const VERSION_PARAMETER = "export";

export interface Export {
  version: string;
  /** By path from the site's root: the stamp of a page, or the start of any other file's SHA-256. */
  files: Record<string, string>;
}

/** How far the copy of one version has got. */
export type CopyState =
  | { is: "saving"; fraction: number }
  | { is: "saved" }
  /** With no `file`, it was the browser that would not store it. */
  | { is: "failed"; file?: string };

/** What the worker tells every tab. */
export type News =
  | (CopyState & { version: string })
  /** It is saved, and is what the host has. */
  | { is: "current"; version: string }
  /** The host now has something else at the address. */
  | { is: "withdrawn" };

/** The name of a site's channel for news. */
export function siteName(root: string): string {
  return `py-maths ${root} `;
}

/** The name of a version's cache, and of the lock that its tabs hold so that the cache is left for them. */
export function copyName(root: string, version: string): string {
  return siteName(root) + version;
}
