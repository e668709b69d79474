/** The factors that fly into a win, to show how its plain amount became what it pays. */

import type { Win, WinsEvent } from "../../protocol/types";
import { centreOf, type Point } from "../../shared/canvas/pen";
import { cycle } from "../../shared/cycle";
import { counterBox } from "../../stage/draw-meters";
import type { Stage } from "../../stage/stage";

export interface Factor {
  by: number;
  from: Point;
}

interface Working {
  /** What the win shows until the factors have arrived. */
  amount: number;
  factors: Factor[];
  /** Whether the factors on its cells counted in only some of its ways, and so are in `amount` already. */
  isUneven: boolean;
}

const productOf = (factors: Factor[]): number => factors.reduce((product, { by }) => product * by, 1);

/** Those that multiply the whole of a win. In a ways win, a cell's factor may count in only some of the ways. */
function onCells(stage: Stage, { factors, ways_by_factor: parts }: Win): Factor[] {
  const all = factors.map((each) => ({ by: each.factor, from: stage.centre(each) }));
  if (!parts) return all;
  return parts.length === 1 ? [{ ...cycle(all, 0), by: cycle(parts, 0).factor }] : [];
}

function onCounters(stage: Stage, { mode }: Win, event: WinsEvent): Factor[] {
  const { multiplier, chain } = stage.scene;
  const counted = [
    { by: mode === "scatter" ? 1 : (event.cascade_multiplier ?? 1), counter: chain?.multiplier ?? null },
    { by: event.multiplier, counter: multiplier },
  ];
  return counted.flatMap(({ by, counter }) =>
    by === 1 ? [] : [{ by, from: centreOf(counterBox(stage, counter)) }],
  );
}

export function workingOf(stage: Stage, win: Win, event: WinsEvent): Working {
  const [cells, counters] = [onCells(stage, win), onCounters(stage, win, event)];
  const isUneven = cells.length === 0 && win.factors.length > 0;
  const amount = isUneven ? Math.round(win.amount / productOf(counters)) : win.plain_amount;
  const byCells = win.factors_add ? cells.reduce((sum, { by }) => sum + by, 0) || 1 : productOf(cells);
  // A win may be whole money only once it is multiplied, and then has no true sum to show.
  const isTrue = Math.abs(amount * byCells * productOf(counters) - win.amount) <= 0.01;
  return isTrue
    ? { amount, factors: [...cells, ...counters], isUneven }
    : { amount: win.amount, factors: [], isUneven };
}
