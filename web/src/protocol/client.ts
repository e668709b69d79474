/** The page's end of the maths: typed calls to Python in a worker, none of which can wait for ever. */

import type { Answer } from "./calls";
import { Cancelled, ProtocolError, RefusalError, RuntimeFailure } from "./errors";
import { forbidden, type HostFault, notServed, whyNotLoaded } from "./hosting";
import { absolute, launch, takeEarlyLaunch } from "./launch";
import type { FromWorker, Runtime, ToWorker } from "./messages";
import { site } from "./site";

export { Cancelled, RefusalError, RuntimeFailure };

/** Loading may take any time on a slow line, as long as it keeps moving. */
const LOAD_SILENCE_MS = 30_000;
const CALL_TIMEOUT_MS = 15_000;
const HEAD_START_MS = 1000;

type Params<Call> = Call extends (params: infer Given) => unknown ? Given : never;
type Result<Call> = Call extends (params: never) => infer Returned ? Returned : never;

export interface ClientOptions {
  /** In place of the page's own. */
  runtime?: Runtime;
  /** Called while loading, with a fraction that rises to 1. */
  onProgress?: (fraction: number) => void;
  /** Called once when the worker fails, whether or not a call is waiting. */
  onFailure?: (failure: RuntimeFailure) => void;
}

export interface CallOptions {
  /** The longest that Python may stay silent. Time spent behind earlier calls does not count. */
  timeoutMs?: number;
  /** Given each text that Python passes to `page.update` during the call. */
  onUpdate?: (text: string) => void;
}

/** Something that the worker owes: first its readiness, then the answer to each call. */
interface Awaited extends CallOptions {
  resolve: (answer: string) => void;
  reject: (error: Error) => void;
}

/** Starts loading at once. Calls made before `ready` wait for it. */
export class MathsClient<Calls> {
  /** Settles when the latest start has loaded or failed. */
  ready: Promise<void>;
  /** A worker cannot start while the page is busy. Heavy drawing that waits for this runs beside the loading. */
  readonly underWay: Promise<unknown>;
  private worker: Worker | null = null;
  private stopped: Error | null = null;
  private awaited: Awaited[] = [];
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: ClientOptions = {}) {
    this.ready = this.start();
    this.underWay = new Promise((resolve) => {
      this.worker?.addEventListener("message", resolve, { once: true });
      this.worker?.addEventListener("error", resolve, { once: true });
      setTimeout(resolve, HEAD_START_MS);
    });
  }

  /** Rejects with a `RefusalError`, a `RuntimeFailure`, or `Cancelled`. */
  async call<Method extends keyof Calls & string>(
    method: Method,
    params: Params<Calls[Method]>,
    options: CallOptions = {},
  ): Promise<Result<Calls[Method]>> {
    await this.ready;
    const text = await this.send({ type: "call", request: JSON.stringify({ method, params }) }, options);
    const answer: Answer<Result<Calls[Method]>> = JSON.parse(text);
    if ("error" in answer) throw new RefusalError(answer.error);
    return answer.result;
  }

  /** Cancels whatever is waiting and loads a new worker: the retry after a failure. */
  restart(): Promise<void> {
    this.terminate();
    this.ready = this.start();
    return this.ready;
  }

  terminate(): void {
    this.stop(new Cancelled());
  }

  private start(): Promise<void> {
    this.stopped = null;
    const ready = this.load().catch(async (error) => {
      if (error instanceof ProtocolError) throw error;
      // A browser that forbids the worker, as in a sandboxed frame, throws and sends no event.
      await this.failToLoad(site.runtime.worker);
      throw this.stopped;
    });
    // A failure also reaches `onFailure` and every call, so nobody has to await this promise.
    ready.catch(() => {});
    return ready;
  }

  private async load(): Promise<void> {
    const { runtime } = this.options;
    const early = runtime ? undefined : takeEarlyLaunch();
    const { worker, unheard } = early ?? launch(site.runtime.worker, runtime ?? site.runtime);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = ({ message }) =>
      message ? this.fail("crashed", { detail: message }) : this.failToLoad(site.runtime.worker);
    this.worker = worker;
    // Those who listen are not ready for news until this client has been made.
    queueMicrotask(() => {
      for (const event of unheard) worker.dispatchEvent(event);
    });
    await this.owed({ timeoutMs: LOAD_SILENCE_MS });
  }

  private send(message: ToWorker, options: CallOptions): Promise<string> {
    if (!this.worker) return Promise.reject(this.stopped);
    this.worker.postMessage(message);
    return this.owed(options);
  }

  private owed(options: CallOptions): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.awaited.push({ timeoutMs: CALL_TIMEOUT_MS, ...options, resolve, reject }) === 1) this.watch();
    });
  }

  private receive(message: FromWorker): void {
    if (message.type === "crash") this.fail("crashed", { detail: message.reason });
    else if (message.type === "damaged") this.fail("damagedFile", { name: message.name });
    else if (message.type === "notServed") this.blameHost(notServed(message.url, message.status));
    else if (message.type === "noWebAssembly") this.blameHost(forbidden(site.runtime.worker));
    else if (message.type === "notImported") this.failToLoad(message.url);
    else if (message.type === "progress") this.options.onProgress?.(message.fraction);
    else if (message.type === "update") this.awaited[0]?.onUpdate?.(message.text);
    else this.awaited.shift()?.resolve(message.type === "answer" ? message.answer : "");
    this.watch();
  }

  /** A worker that the browser kills says nothing, so silence is the only sign of it. */
  private watch(): void {
    clearTimeout(this.watchdog);
    const timeoutMs = this.awaited[0]?.timeoutMs ?? Infinity;
    if (timeoutMs === Infinity) return;
    this.watchdog = setTimeout(() => this.fail("silent", { seconds: timeoutMs / 1000 }), timeoutMs);
  }

  private async failToLoad(script: string): Promise<void> {
    const { worker } = this;
    // Whatever else the worker has to say follows from this, and says less.
    if (worker) worker.onmessage = worker.onerror = null;
    const fault = await whyNotLoaded(absolute(script));
    if (this.worker === worker && !this.stopped) this.blameHost(fault);
  }

  private blameHost({ reason, values }: HostFault): void {
    this.fail(reason, values);
  }

  private fail(...cause: ConstructorParameters<typeof RuntimeFailure>): void {
    const failure = new RuntimeFailure(...cause);
    this.stop(failure);
    this.options.onFailure?.(failure);
  }

  private stop(reason: Error): void {
    clearTimeout(this.watchdog);
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.worker = null;
    this.stopped = reason;
    for (const { reject } of this.awaited.splice(0)) reject(reason);
  }
}
