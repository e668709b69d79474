/** The latest message for the user. */
import { signal } from "@preact/signals";
import { RuntimeFailure } from "../protocol/errors";
import { messageOf } from "../shared/errors";
import { wasCancelled } from "./lane";

const GOOD_NEWS_MS = 7000;

export interface Notice {
  text: string;
  isError?: boolean;
  /** It tells of work under way, and stays until that ends. */
  isPending?: boolean;
  /** It is a caveat, and stays until the user moves on. */
  isLasting?: boolean;
  /** Shown for the user to follow or copy. */
  link?: string;
  action?: { label: string; run: () => void };
}

export class Notices {
  readonly latest = signal<Notice | null>(null);
  private expiry: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice): void {
    clearTimeout(this.expiry);
    this.latest.value = notice;
    if (notice.isError || notice.isPending || notice.isLasting || notice.link) return;
    this.expiry = setTimeout(() => this.dismiss(), GOOD_NEWS_MS);
  }

  showError(error: unknown): void {
    this.show({ text: messageOf(error), isError: true });
  }

  dismiss(): void {
    this.latest.value = null;
  }

  /** The user has moved on, so what they were last told no longer holds, unless it is of work under way. */
  outdate(): void {
    if (!this.latest.peek()?.isPending) this.dismiss();
  }

  /** Runs something that the user asked for. */
  attempt(task: () => unknown): Promise<void> {
    this.outdate();
    return this.reportFailure(task);
  }

  /** Tells the user if the task fails. A dead worker has its own message. */
  async reportFailure(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (!wasCancelled(error) && !(error instanceof RuntimeFailure)) this.showError(error);
    }
  }
}
