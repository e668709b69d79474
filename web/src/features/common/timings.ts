/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  reel: { startStagger: 45, leastSpin: 520, stopStagger: 170, bounce: 260, suspense: 1100 },
  /** `gap` is between one board and the next, and `slowRows` between the symbols of a reel in suspense. */
  drop: { stagger: 70, gap: 50, dimming: 500, suspense: 420, slowRows: 60 },
  touchdown: { dust: 420, flash: 300, shock: 340 },
  bonus: {
    entry: 1700,
    total: 1400,
    sweep: { close: 550, hold: 140, open: 600 },
    slip: { close: 380, hold: 140, open: 420 },
  },
  /** A pair is for the lowest jackpot and for the highest. */
  jackpot: { flight: [420, 900], slam: 170, count: [520, 2500], rest: [480, 1300], leave: 240, ripple: 800 },
  longestAct: 3000,
  pulse: 380,
  gleam: 1100,
} as const;
