/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = { between: 220, retrigger: 1100, fly: 560, prizeDraw: 2300, prizeRest: 1200 };
