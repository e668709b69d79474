import { clamp } from "../shared/easing";
import type { Speed } from "./api";

/** What the clock keeps time for. Each goes faster by its own measure under turbo and a skip. */
export type Hand = "tweens" | "reels" | "particles";

const PACES = {
  normal: { tweens: 1, reels: 1, particles: 1 },
  turbo: { tweens: 2.3, reels: 1.5, particles: 1 },
  hurried: { tweens: 14, reels: 1.5, particles: 4 },
};

/** Far more turns of the microtask queue than lie between one tween's end and the next one's start. */
const SETTLING_TURNS = 100;

interface Tween {
  start: number;
  duration: number;
  step(progress: number): void;
  done(): void;
  fail(error: unknown): void;
}

/** Lets whatever awaited a tween run on to its next. A task would do too, but would miss the frame. */
async function runOn(): Promise<void> {
  for (let turn = 0; turn < SETTLING_TURNS; turn++) await null;
}

/**
 * The one clock of a round, in milliseconds. It moves only when told, and stops at the end of each tween on
 * its way, so what it shows at a time does not depend on the steps by which it came there.
 */
export class Clock {
  private time = 0;
  private skipping = false;
  private stopped = false;
  /** The readings when the pace last changed. Later ones are worked out from these, and never summed. */
  private mark = { time: 0, tweens: 0, reels: 0, particles: 0 };
  private readonly tweens = new Set<Tween>();
  private readonly holds = new Set<Promise<unknown>>();

  constructor(private speed: Speed) {}

  /** The time as the viewer feels it, whatever the pace. */
  get now(): number {
    return this.time;
  }

  get instant(): boolean {
    return this.stopped || this.speed === "instant";
  }

  /** Set by a skip, until the event on show has ended. */
  get hurried(): boolean {
    return this.skipping;
  }

  get busy(): boolean {
    return this.tweens.size > 0;
  }

  /** How many times faster than the viewer's time a hand goes. */
  pace(hand: Hand): number {
    if (this.skipping) return PACES.hurried[hand];
    return PACES[this.speed === "turbo" ? "turbo" : "normal"][hand];
  }

  read(hand: Hand): number {
    return this.mark[hand] + (this.time - this.mark.time) * this.pace(hand);
  }

  setHurried(hurried: boolean): void {
    this.markReadings();
    this.skipping = hurried;
  }

  setSpeed(speed: Speed): void {
    this.markReadings();
    this.speed = speed;
    this.stepTweens();
  }

  /** Ends everything now, and anything later as it starts. */
  stop(): void {
    this.stopped = true;
    this.stepTweens();
  }

  /**
   * Calls `step` with progress from 0 to 1, and always ends on 1. How often it is called depends on the
   * frames, so it must only set what follows from the progress: no sound, particle or random number.
   */
  tween(duration: number, step: (progress: number) => void): Promise<void> {
    if (this.instant || duration <= 0) {
      step(1);
      return Promise.resolve();
    }
    step(0);
    return new Promise((done, fail) =>
      this.tweens.add({ start: this.read("tweens"), duration, step, done, fail }),
    );
  }

  /** No time passes until this work is over, however long the machine takes over it. */
  hold(work: Promise<unknown>): void {
    const hold: Promise<unknown> = Promise.allSettled([work]).then(() => this.holds.delete(hold));
    this.holds.add(hold);
  }

  /** Resolves once nothing more can happen unless time passes. */
  async settle(): Promise<void> {
    await runOn();
    while (this.holds.size > 0) {
      await Promise.all(this.holds);
      await runOn();
    }
  }

  async advanceTo(time: number): Promise<void> {
    for (let end = this.firstEnd(); end <= time; end = this.firstEnd()) {
      this.time = Math.max(this.time, end);
      this.stepTweens();
      await this.settle();
    }
    this.time = time;
    this.stepTweens();
  }

  private markReadings(): void {
    const [tweens, reels, particles] = [this.read("tweens"), this.read("reels"), this.read("particles")];
    this.mark = { time: this.time, tweens, reels, particles };
  }

  private endOf({ start, duration }: Tween): number {
    return this.mark.time + (start + duration - this.mark.tweens) / this.pace("tweens");
  }

  private firstEnd(): number {
    return Math.min(...Array.from(this.tweens, (tween) => this.endOf(tween)));
  }

  private stepTweens(): void {
    for (const tween of [...this.tweens]) {
      const ended = this.instant || this.endOf(tween) <= this.time;
      try {
        tween.step(ended ? 1 : clamp((this.read("tweens") - tween.start) / tween.duration));
        if (!ended) continue;
        tween.done();
      } catch (error) {
        tween.fail(error);
      }
      this.tweens.delete(tween);
    }
  }
}
