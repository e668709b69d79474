/** All the features, as the stage takes them. */

import type { RoundEvent } from "../protocol/types";
import type { Repertoire } from "../stage/repertoire";
import type { Stage } from "../stage/stage";
import { gather, type ShownType } from "./all";
import { addChain } from "./cascade/chain";
import { gleam } from "./common/effects";
import type { EventType, Handlers } from "./feature";
import { setOff } from "./spin/landing";
import { previewLines } from "./spin/lines";

// If tsc fails here, it names a type of event that no feature handles: see `kinds.ts`.
const HANDLERS: Handlers<EventType> = gather<Handlers<ShownType>>(({ handlers }) => handlers);

function show(stage: Stage, event: RoundEvent): Promise<void> {
  if (!Object.hasOwn(HANDLERS, event.type))
    throw new Error(`The stage cannot show an event of type "${event.type}".`);
  const handler = HANDLERS[event.type] as (stage: Stage, event: RoundEvent) => Promise<void>;
  return handler(stage, event);
}

export const repertoire: Repertoire = {
  furnish(stage) {
    const { cascade_multipliers: multipliers } = stage.view;
    if (multipliers) addChain(stage, stage.scene, multipliers);
  },
  startRound: setOff,
  show,
  previewLines,
  idle: gleam,
  restingScreen: () => gather((feature) => feature.restingScreen?.()),
};
