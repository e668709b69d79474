/** Hidden tabs and frames scrolled out of sight get no animation frames, so a timer stands by. */
const LONGEST_WAIT = 250;

/** Calls `frame` with the time since the last one, for as long as it asks for another. */
export class Frames {
  private waiting = false;
  private last = 0;

  constructor(private readonly frame: (elapsed: number) => boolean) {}

  wake(): void {
    if (this.waiting) return;
    this.last = performance.now();
    this.request();
  }

  private request(): void {
    const run = (now: number): void => {
      cancelAnimationFrame(animation);
      clearTimeout(timer);
      const elapsed = Math.max(0, now - this.last);
      this.last = now;
      let again = false;
      try {
        again = this.frame(elapsed);
      } finally {
        this.waiting = false;
      }
      if (again) this.request();
    };
    const animation = requestAnimationFrame(run);
    const timer = setTimeout(() => run(performance.now()), LONGEST_WAIT);
    this.waiting = true;
  }
}
