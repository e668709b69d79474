/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = { notice: 700, step: 680 };
