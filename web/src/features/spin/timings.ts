/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  pop: 300,
  step: { notice: 600, flip: 460, flipStagger: 130, rest: 380 },
  expand: { notice: 320, grow: 480, lock: 520 },
  wins: { trace: 480, count: 620, rest: 480, quiet: 750, factor: 480, explain: 620, review: 1300 },
  linePreview: 1600,
};
