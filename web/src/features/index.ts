/** One handler for each type of event in a round record. */

import type { RoundEvent } from "../protocol/record";
import type { Repertoire } from "../stage/repertoire";
import type { Stage } from "../stage/stage";
import { trigger } from "./bonus";
import { gleam } from "./effects";
import { freeSpins } from "./free-spins";
import type { Handlers } from "./handlers";
import { holdAndWin } from "./hold-and-win";
import { previewLines } from "./lines";
import { pick } from "./pick";
import { startReels } from "./reels";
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

function show(stage: Stage, event: RoundEvent): Promise<void> {
  if (!Object.hasOwn(HANDLERS, event.type))
    throw new Error(`The stage cannot show an event of type "${event.type}".`);
  const handler = HANDLERS[event.type] as (stage: Stage, event: RoundEvent) => Promise<void>;
  return handler(stage, event);
}

export const repertoire: Repertoire = {
  startRound: (stage) => startReels(stage, stage.view.reels),
  show,
  previewLines,
  idle: gleam,
};
