import type { RoundEvent } from "../protocol/types";
import type { Screen } from "./api";
import type { Stage } from "./stage";

/** All that can be performed. The stage is handed it, and so knows no mechanic and no bonus. */
export interface Repertoire {
  /** Gives a new stage's base game any counters that it has. */
  furnish(stage: Stage): void;
  /** Sets the reels going, before the round's record has come. */
  startRound(stage: Stage): void;
  /** Resolves once the view has settled. Throws on an event that has no handler. */
  show(stage: Stage, event: RoundEvent): Promise<void>;
  previewLines(stage: Stage, lines: number): void;
  /** Called from time to time between rounds. */
  idle(stage: Stage): void;
  /** The keys that features add to the screen, as they are while no scene gives them. */
  restingScreen(): Partial<Screen>;
}
