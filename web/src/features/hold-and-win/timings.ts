/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  lock: 380,
  lockStagger: 90,
  lastRespin: 1500,
  refill: 170,
  rest: 300,
  collect: 330,
  jackpot: 1700,
};
