/** One handler for each type of event in a round record. */

import type { RoundEvent } from "../protocol/record";
import type { Stage } from "../stage/stage";
import { trigger } from "./bonus";
import { freeSpins } from "./free-spins";
import type { Handlers } from "./handlers";
import { holdAndWin } from "./hold-and-win";
import { pick } from "./pick";
import { roundEnd } from "./round-end";
import { spin } from "./spin";
import { steps } from "./steps";
import { walkingWilds } from "./walking-wilds";
import { wins } from "./wins";

const HANDLERS: Handlers<RoundEvent["type"]> = {
  spin,
  ...steps,
  wins,
  trigger,
  ...holdAndWin,
  ...freeSpins,
  ...pick,
  ...walkingWilds,
  round_end: roundEnd,
};

export function handle(stage: Stage, event: RoundEvent): Promise<void> {
  if (!Object.hasOwn(HANDLERS, event.type))
    throw new Error(`The stage cannot show an event of type "${event.type}".`);
  const handler = HANDLERS[event.type] as (stage: Stage, event: RoundEvent) => Promise<void>;
  return handler(stage, event);
}
