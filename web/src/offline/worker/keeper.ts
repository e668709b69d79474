/** Keeps one export: saves it, answers its requests, and gives way to whatever takes its place on the host. */
import { type CopyState, type News, VERSION_PARAMETER } from "../contract";
import { askHost, hasWorker } from "./host";
import { HOME, NotDelivered, type Store } from "./store";

const HASHED = /^(lab\/)?(assets|runtime)\//;
const THIS_MACHINE = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

type Registration = Pick<ServiceWorkerRegistration, "installing" | "waiting" | "update" | "unregister">;

export class Keeper {
  private inspection: Promise<void> | undefined;
  private isWithdrawn = false;

  constructor(
    private readonly store: Store,
    private readonly registration: Registration,
    private readonly tell: (news: News) => void,
  ) {}

  /** Rejects unless the whole export is there, so that the browser keeps the worker that it has. */
  async install(): Promise<void> {
    try {
      await this.save();
    } catch (error) {
      // Half a copy would leave no room for the players' saves.
      if (!(error instanceof NotDelivered)) await this.store.discard();
      throw error;
    }
  }

  /** Undefined leaves the request to the browser: a game server's, or that of another site below this one. */
  answer(request: Request): Promise<Response> | undefined {
    const { root, contents } = this.store;
    const url = new URL(request.url);
    const address = url.origin + url.pathname;
    if (request.method !== "GET" || !address.startsWith(root)) return undefined;
    const path = address.slice(root.length) + (address.endsWith("/") ? HOME : "");
    // A tab that still runs an earlier export goes on getting that one's files.
    if (HASHED.test(path)) return orFromHost(request, this.store.findInAny(path));
    if (!Object.hasOwn(contents.files, path)) return undefined;
    const version = url.searchParams.get(VERSION_PARAMETER) ?? undefined;
    // One port of this machine serves one thing after another, and refuses at once when it serves nothing.
    const asksFirst = request.mode === "navigate" && !version && THIS_MACHINE.test(url.hostname);
    const saved = asksFirst ? this.findUnlessReplaced(path) : this.store.find(path, version);
    // The browser's own cache may hold what was at this address before.
    return orFromHost(request, saved, { cache: "reload" });
  }

  /** Mends the copy if the browser has dropped any of it, looks for a new export, and clears out old ones. */
  inspect(): Promise<void> {
    this.inspection ??= this.mendAndLook().finally(() => {
      this.inspection = undefined;
    });
    return this.inspection;
  }

  private async save(): Promise<void> {
    try {
      await this.store.fill((fraction) => this.report({ is: "saving", fraction }));
    } catch (error) {
      this.report({ is: "failed", file: error instanceof NotDelivered ? error.file : undefined });
      throw error;
    }
  }

  private async mendAndLook(): Promise<void> {
    if (this.isWithdrawn) return this.tell({ is: "withdrawn" });
    const { store, registration } = this;
    const isSaved = await this.save().then(
      () => true,
      () => false,
    );
    if (isSaved) this.report({ is: "saved" });
    const host = await askHost(store);
    if (host.has === "other") return this.withdraw();
    if (registration.installing || registration.waiting) return;
    const version = host.has === "export" ? host.version : undefined;
    await store.sweep(version);
    if (version === store.contents.version)
      return isSaved ? this.tell({ is: "current", version }) : undefined;
    // The new worker cannot take over until this one's work is done, so it is not waited for.
    if (await hasWorker(store.root).catch(() => false)) registration.update().catch(() => {});
  }

  private async findUnlessReplaced(path: string): Promise<Response | undefined> {
    const { store } = this;
    const host = await askHost(store);
    if (host.has === "other") await this.withdraw();
    const stands = host.has === "export" ? host.version === store.contents.version : host.has === "unknown";
    return stands ? store.find(path) : undefined;
  }

  private async withdraw(): Promise<void> {
    this.isWithdrawn = true;
    await this.store.remove();
    await this.registration.unregister();
    this.tell({ is: "withdrawn" });
  }

  private report(state: CopyState): void {
    this.tell({ ...state, version: this.store.contents.version });
  }
}

async function orFromHost(
  request: Request,
  saved: Promise<Response | undefined>,
  options?: RequestInit,
): Promise<Response> {
  return (await saved.catch(() => undefined)) ?? fetch(request, options);
}
