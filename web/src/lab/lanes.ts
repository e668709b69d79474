/** The lab's two workers, so that a long job never holds up a price. */
import { signal } from "@preact/signals";
import { Lane } from "./lane";

export class Lanes {
  /** How much of Python has loaded, up to 1. */
  readonly loaded = signal(0);
  /** Why the maths is not running. */
  readonly failure = signal<string | null>(null);
  /** For answers that take a moment. */
  readonly quick: Lane;
  /** For long jobs. */
  readonly slow: Lane;

  constructor() {
    const onFailure = ({ message }: Error): void => {
      this.failure.value = message;
    };
    const onProgress = (fraction: number): void => {
      this.loaded.value = fraction;
    };
    this.quick = new Lane({ onFailure, onProgress });
    this.slow = new Lane({ onFailure });
  }

  restart(): void {
    this.quick.restart();
    this.slow.restart();
    this.failure.value = null;
    this.loaded.value = 0;
  }
}
