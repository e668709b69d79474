import type { RoundEvent } from "../protocol/record";
import type { Stage } from "../stage/stage";

/** A handler shows its event, and resolves once the view has settled. */
export type Handlers<Type extends RoundEvent["type"]> = {
  [Each in Type]: (stage: Stage, event: Extract<RoundEvent, { type: Each }>) => Promise<void>;
};
