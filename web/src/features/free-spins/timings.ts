/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  between: 220,
  retrigger: 1100,
  fly: 560,
  prizeDraw: 2300,
  prizeRest: 1200,
  roll: 560,
  meter: { stagger: 260, longestStream: 900, flight: 560, pulse: 260, level: 2200 },
};
