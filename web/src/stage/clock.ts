import type { Speed } from "./api";
import { PACE } from "./timings";

interface Tween {
  elapsed: number;
  duration: number;
  step(progress: number): void;
  done(): void;
}

/** The one clock of a round. It moves only when told, so it knows nothing of frames. */
export class Clock {
  /** Set by a skip, until the event on show has ended. */
  hurried = false;
  private stopped = false;
  private readonly tweens = new Set<Tween>();

  constructor(private readonly speed: () => Speed) {}

  get instant(): boolean {
    return this.stopped || this.speed() === "instant";
  }

  get busy(): boolean {
    return this.tweens.size > 0;
  }

  /** Stage time for each real millisecond. */
  get pace(): number {
    if (this.hurried) return PACE.skipping;
    return this.speed() === "turbo" ? PACE.turbo : 1;
  }

  /** Calls `step` with progress from 0 to 1, and always ends on 1. */
  tween(duration: number, step: (progress: number) => void): Promise<void> {
    if (this.instant || duration <= 0) {
      step(1);
      return Promise.resolve();
    }
    step(0);
    return new Promise((done) => this.tweens.add({ elapsed: 0, duration, step, done }));
  }

  advance(milliseconds: number): void {
    for (const tween of [...this.tweens]) {
      tween.elapsed = this.instant ? tween.duration : tween.elapsed + milliseconds * this.pace;
      tween.step(Math.min(1, tween.elapsed / tween.duration));
      if (tween.elapsed < tween.duration) continue;
      this.tweens.delete(tween);
      tween.done();
    }
  }

  /** Ends everything now, and anything later as it starts. */
  stop(): void {
    this.stopped = true;
    this.advance(0);
  }
}
