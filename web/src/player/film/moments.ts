/** The moments of a round that make a good picture, in milliseconds from its start. */
import type { RoundEvent } from "../../protocol/types";
import type { Beat, Timeline } from "./take";

/** How long before its end a celebration has the whole sum on show, with coins still in the air. */
const CELEBRATION_PEAK = 1650;
/** The same for a payment: its symbols are still lit, and its amount has been counted up. */
const PAYMENT_PEAK = 400;
/** The bombs' plate goes back to its counter before their event ends. */
const PEAKS: Partial<Record<RoundEvent["type"], number>> = { bombs: 600 };

/** It leaves the bonus's scene, which is therefore whole only until it starts. */
export const closesBonus = ({ type }: RoundEvent): boolean => type.endsWith("_end") && type !== "round_end";

/** A round's last event takes time only if it celebrates. */
export function celebrationOf({ beats }: Timeline): Beat | undefined {
  return beats.slice(-1).find(({ from, to }) => to > from);
}

/** The round as it ended: in its last bonus, if the whole win can be seen there. */
export function lastMoment({ beats, end }: Timeline): number {
  const closing = beats.at(-2);
  return closing && closesBonus(closing.event) && !("round_win" in closing.event) ? closing.from : end;
}

/** The last of equals. */
function bestPaid(beats: Beat[]): Beat {
  const paid = ({ event }: Beat): number => ("round_win" in event ? event.amount : 0);
  return beats.reduce((one, other) => (paid(other) >= paid(one) ? other : one));
}

function peakOf({ event, from, to }: Beat): number {
  return Math.max(from, to - (PEAKS[event.type] ?? PAYMENT_PEAK));
}

/** The largest payment after the trigger. */
export function bonusMoment({ beats }: Timeline): number | undefined {
  const start = beats.findIndex(({ event }) => event.type === "trigger");
  if (start < 0) return undefined;
  // Where nothing is paid, the last of equals is the bonus's close.
  const best = bestPaid(beats.slice(start, -1));
  // A close that pays has begun to by its first instant.
  return closesBonus(best.event) ? best.from - 1 : peakOf(best);
}

/** The largest payment of a round that cascades, whose last board shows none of its wins. */
function chainMoment({ beats }: Timeline): number | undefined {
  return beats.some(({ event }) => event.type === "cascade") ? peakOf(bestPaid(beats)) : undefined;
}

export function bigWinMoment(timeline: Timeline): number | undefined {
  const celebration = celebrationOf(timeline);
  return celebration && celebration.to - CELEBRATION_PEAK;
}

export function finestMoment(timeline: Timeline): number {
  return bonusMoment(timeline) ?? bigWinMoment(timeline) ?? chainMoment(timeline) ?? lastMoment(timeline);
}
