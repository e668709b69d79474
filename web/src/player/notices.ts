/** Short messages for the player, which go away by themselves. */
import { signal } from "@preact/signals";
import { excerpt } from "../shared/text";

const LIFETIME_MS = { news: 6000, problem: 30_000 };
const MAX_NOTICES = 8;
const MAX_LENGTH = 400;

export interface Notice {
  text: string;
  tone: "news" | "problem";
  action?: { label: string; run: () => void };
}

export class Notices {
  /** Oldest first. */
  readonly shown = signal<Notice[]>([]);

  readonly tell = (text: string): void => this.show({ text, tone: "news" });

  readonly warn = (text: string, action?: Notice["action"]): void =>
    this.show({ text, tone: "problem", action });

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
  }

  private show(whole: Notice): void {
    const notice = { ...whole, text: excerpt(whole.text, MAX_LENGTH) };
    const others = this.shown.value.filter(({ text }) => text !== notice.text);
    this.shown.value = [...others, notice].slice(-MAX_NOTICES);
    setTimeout(() => this.dismiss(notice), LIFETIME_MS[notice.tone]);
  }
}
