/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  reel: {
    startStagger: 45,
    windUp: 190,
    leastSpin: 520,
    stopStagger: 170,
    bounce: 260,
    suspense: 1100,
    pop: 300,
  },
  step: { notice: 600, flip: 460, flipStagger: 130, rest: 380 },
  expand: { notice: 320, grow: 480, lock: 520 },
  wins: { trace: 480, count: 620, rest: 480, quiet: 750, factor: 480, explain: 620, review: 1300 },
  bonus: { trigger: 1300, entry: 2400, sceneChange: 700, total: 2000, pulse: 380, fly: 560 },
  hold: { lock: 380, lockStagger: 90, lastRespin: 1500, refill: 170, rest: 300, collect: 330, jackpot: 1700 },
  free: { between: 220, retrigger: 1100, prizeDraw: 2300, prizeRest: 1200 },
  pick: { appear: 450, rattle: 380, rest: 650, others: 1300 },
  walk: { notice: 700, step: 680 },
  bigWin: { tier: 2300, rest: 1700, restAfterSkip: 400, leave: 300 },
  linePreview: 1600,
  gleam: { sweep: 1100, idleInterval: 9000 },
};

/** How many times faster than normal the clock runs. */
export const PACE = { turbo: 2.3, skipping: 14 };

/** In cells a millisecond. */
export const REEL_SPEED = { full: 0.024, suspense: 0.009 };
