/** A page's side of the offline copy: when it is saved, how far it has got, and whether a newer one waits. */
import { signal } from "@preact/signals";
import {
  type CopyState,
  copyName,
  type News,
  STAMP,
  siteName,
  VERSION_PARAMETER,
  WORKER_FILE,
} from "./contract";
import { isInstalled } from "./installer";

const LOOK_EVERY_MS = 300_000;

export type OfflineState =
  | CopyState
  /** Nothing is known until the game has loaded. */
  | { is: "waiting" }
  /** Nobody has asked for it, and it would be rude to assume. */
  | { is: "unsaved" }
  /** The browser has no service workers here, as on plain HTTP, or forbids them. */
  | { is: "impossible" };

const pageVersion = (): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${STAMP}"]`)?.content;

/** The address of another page of this same export, even once a newer one has arrived. */
export function ofThisExport(address: string): string {
  const version = pageVersion();
  return version ? `${address}${address.includes("?") ? "&" : "?"}${VERSION_PARAMETER}=${version}` : address;
}

/** Only a site that `py-maths export` wrote has one. */
export function offlineCopy(): OfflineCopy | undefined {
  const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  const version = pageVersion();
  return manifest && version ? new OfflineCopy(new URL(".", manifest.href).href, version) : undefined;
}

export class OfflineCopy {
  /** Of this page's own version. */
  readonly state = signal<OfflineState>({ is: "waiting" });
  /** Of the version that is to follow it. Once that is "saved", a reload gives it. */
  readonly successor = signal<CopyState | undefined>(undefined);
  private readonly workers = serviceWorkers();
  private isWanted = false;
  private hasBegun = false;
  private isWithdrawn = false;

  constructor(
    private readonly root: string,
    private readonly version: string,
  ) {
    if (!this.workers) {
      this.state.value = { is: "impossible" };
      return;
    }
    const untilClosed = (): Promise<never> => new Promise(() => {});
    navigator.locks.request(copyName(root, version), { mode: "shared" }, untilClosed).catch(() => {});
    new BroadcastChannel(siteName(root)).onmessage = ({ data }) => this.hear(data);
    this.workers.addEventListener("controllerchange", () => this.look());
  }

  /** Until this is called, nothing is fetched. A guest, such as an embedded page, starts no copy of its own. */
  begin({ isGuest }: { isGuest: boolean }): void {
    this.hasBegun = true;
    this.isWanted ||= isInstalled() || !(isGuest || isMetered());
    setInterval(() => this.look(), LOOK_EVERY_MS);
    addEventListener("online", () => this.look());
    document.addEventListener("visibilitychange", () => document.hidden || this.look());
    void this.look();
  }

  /** The user has asked for it. */
  save(): void {
    this.isWanted = true;
    void this.look();
  }

  /** Has the worker check the copy and the host. Where there is no worker, starts one if it is wanted. */
  async look(): Promise<void> {
    const { workers, root, version } = this;
    if (!workers || !this.hasBegun || this.isWithdrawn) return;
    try {
      // It may be that of a site above this one.
      const nearest = await workers.getRegistration(root);
      const own = nearest?.scope === root ? nearest : undefined;
      if (own?.active) own.active.postMessage({ version });
      else if (this.isWanted) await this.register(workers);
      else if (!own) this.state.value = { is: "unsaved" };
    } catch (error) {
      // A `TypeError` means that the script did not arrive.
      this.state.value =
        error instanceof TypeError ? { is: "failed", file: WORKER_FILE } : { is: "impossible" };
    }
  }

  private async register(workers: ServiceWorkerContainer): Promise<void> {
    if (this.state.value.is !== "saving") this.state.value = { is: "saving", fraction: 0 };
    const { installing } = await workers.register(this.root + WORKER_FILE);
    // A browser ends a worker that takes over five minutes, and it then says nothing.
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && this.state.value.is === "saving")
        this.state.value = { is: "failed", file: WORKER_FILE };
    });
  }

  private hear(news: News): void {
    if (news.is === "withdrawn") {
      this.isWithdrawn = true;
      this.successor.value = { is: "saved" };
    } else if (news.is === "current") {
      if (news.version !== this.version) this.successor.value = { is: "saved" };
    } else if (news.version === this.version) {
      this.state.value = news;
      if (news.is === "saved") this.afterSaving();
    } else if (news.is !== "saved" || this.successor.value?.is === "saving") {
      // A copy that was not seen to arrive may be the older one, if this page came straight from the host.
      this.successor.value = news;
    }
  }

  private afterSaving(): void {
    this.successor.value = undefined;
    // Firefox would put the question to every visitor. Other browsers decide for themselves.
    if (isInstalled() || !navigator.userAgent.includes("Firefox"))
      navigator.storage?.persist?.().catch(() => {});
  }
}

function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.locks && navigator.serviceWorker;
  } catch {
    // In a sandboxed frame, even to ask is an error.
    return undefined;
  }
}

/** Only Chromium tells. */
function isMetered(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; type?: string } };
  return connection?.saveData === true || connection?.type === "cellular";
}
