/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  pop: 300,
  ways: { dropped: 950, spun: 1400 },
  step: { notice: 600, flip: 460, flipStagger: 130, rest: 380 },
  expand: { notice: 320, grow: 480, lock: 520 },
  giant: { windUp: 260, bounce: 240, notice: 240, strain: 800, shatter: 620, rest: 400 },
  fill: { notice: 700, stagger: 110, rest: 300 },
  collect: {
    notice: 380,
    stagger: 220,
    longestStream: 1100,
    flight: 480,
    tally: 200,
    factor: 560,
    count: 560,
    rest: 320,
  },
  wins: { trace: 480, count: 620, rest: 480, quiet: 750, factor: 480, explain: 620, review: 1300 },
  linePreview: 1600,
};
