/** What a screen reader is told of a round. */

import type { RoundEvent } from "../protocol/types";
import { gather } from "./all";
import type { EventType, Meters } from "./feature";

export type { Meters };

type Narrator = (event: RoundEvent, meters: Meters) => string | null;

const NARRATORS = gather<Partial<Record<EventType, Narrator>>>(({ narrators }) => narrators);

/** Null for an event that is not worth interrupting for. */
export function narrate(event: RoundEvent, meters: Meters): string | null {
  return NARRATORS[event.type]?.(event, meters) ?? null;
}
