/** How long each phase lasts at normal speed, in milliseconds. */
export const TIMINGS = {
  wins: { celebrated: 1000, quiet: 680, beforeFactors: 140, factor: 380 },
  burst: { swell: 130, hang: 150, shards: 520, stagger: 28 },
  bombs: {
    notice: 420,
    gather: 300,
    stagger: 300,
    longestVolley: 1200,
    flight: 440,
    sum: 360,
    count: 640,
    rest: 520,
  },
};

/** A chain gathers speed up to this pace, which it reaches on this board. */
const QUICKEST = { pace: 1.5, board: 6 };

export function paceOn(board: number): number {
  return 1 + ((QUICKEST.pace - 1) * (Math.min(board, QUICKEST.board) - 1)) / (QUICKEST.board - 1);
}
