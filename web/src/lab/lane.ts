/** One worker, taking one call at a time, so that a call nobody wants any more is dropped or cut short. */
import { type ClientOptions, MathsClient } from "../protocol/client";
import type { LabCalls } from "./calls";

/** A new worker takes seconds to load, so an unwanted call gets this long to end by itself. */
const GRACE_MS = 1500;
const SILENCE_MS = 180_000;

export interface LaneOptions {
  signal?: AbortSignal;
  /** A call that sends news is a long one, and gets no grace. */
  onNews?: (json: string) => void;
}

export class Lane {
  private client: MathsClient<LabCalls> | null = null;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: ClientOptions) {}

  /** Rejects with the signal's reason as soon as it aborts. The first call loads the worker. */
  call<Method extends keyof LabCalls>(
    method: Method,
    params: Parameters<LabCalls[Method]>[0],
    { signal = new AbortController().signal, onNews }: LaneOptions = {},
  ): Promise<ReturnType<LabCalls[Method]>> {
    this.client ??= new MathsClient(this.options);
    const { client } = this;
    const settled = new AbortController();
    const onAbort = (listener: () => void): void =>
      signal.addEventListener("abort", listener, { signal: settled.signal });
    let deadline: ReturnType<typeof setTimeout> | undefined;

    const answer = this.turn.then(async () => {
      await client.ready;
      signal.throwIfAborted();
      onAbort(() => {
        deadline = setTimeout(() => client.restart(), onNews ? 0 : GRACE_MS);
      });
      const onUpdate = (json: string): unknown => signal.aborted || onNews?.(json);
      return client.call(method, params as never, { timeoutMs: SILENCE_MS, onUpdate });
    });
    this.turn = Promise.allSettled([answer]).then(() => {
      clearTimeout(deadline);
      settled.abort();
    });
    return new Promise((resolve, reject) => {
      onAbort(() => reject(signal.reason));
      answer.then((result) => resolve(result as ReturnType<LabCalls[Method]>), reject);
    });
  }

  restart(): void {
    this.client?.restart();
  }
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof Error && ["AbortError", "Cancelled"].includes(error.name);
}
