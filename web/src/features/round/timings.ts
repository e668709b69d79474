/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  trigger: 1300,
  bigWin: { tier: 2300, rest: 1700, restAfterSkip: 400, leave: 300 },
  maxWin: { slam: 3400, bolt: 420 },
};
