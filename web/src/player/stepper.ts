import type { RoundEvent } from "../protocol/types";

/** Holds a round before each event, until a tester asks for it. */
export class Stepper {
  private readonly requests: ((event: RoundEvent | null) => void)[] = [];
  private wake: (() => void) | null = null;
  private over = false;

  next(): Promise<RoundEvent | null> {
    return new Promise((resolve) => {
      if (this.over) return resolve(null);
      this.requests.push(resolve);
      this.wake?.();
    });
  }

  async untilAsked(): Promise<void> {
    if (this.requests.length > 0) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
  }

  shown(event: RoundEvent): void {
    this.requests.shift()?.(event);
  }

  end(): void {
    this.over = true;
    for (const resolve of this.requests.splice(0)) resolve(null);
  }
}
