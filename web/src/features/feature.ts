/** What a folder of `features/` gives the page. */

import type { BonusKind, RoundEvent } from "../protocol/types";
import type { IconName } from "../shared/icons";
import type { Screen } from "../stage/api";
import type { Stage } from "../stage/stage";

export type EventType = RoundEvent["type"];
export type EventOf<Type extends EventType> = Extract<RoundEvent, { type: Type }>;

/** A handler shows its event, and resolves once the view has settled. */
export type Handlers<Type extends EventType> = {
  [Each in Type]: (stage: Stage, event: EventOf<Each>) => Promise<void>;
};

/** The meters once an event has been shown, in minor units. */
export interface Meters {
  win: number;
  balance: number;
  money(minorUnits: number): string;
  /** What the player knows a symbol as. */
  label(symbol: string): string;
}

/** What a screen reader is told of the events that are worth interrupting for. */
export type Narrators<Type extends EventType> = {
  [Each in Type]?: (event: EventOf<Each>, meters: Meters) => string | null;
};

export interface ScenarioLook {
  icon: IconName;
  hint: string;
  /** Not worth showing to a passer-by. */
  isDull?: boolean;
}

export interface Feature<Type extends EventType> {
  handlers: Handlers<Type>;
  narrators?: Narrators<Type>;
  /** Its tiles in Showcase, by the part of a scenario's name before any colon. */
  scenarios?(): Record<string, ScenarioLook>;
  /** The keys that it adds to `slot.screen()`, as they are while none of its scenes is open. */
  restingScreen?(): Partial<Screen>;
}

export interface BonusFeature<Type extends EventType> extends Feature<Type> {
  kind: BonusKind;
  /** What a screen reader is told when it triggers. */
  announcement(): string;
  /** Leaves out the fanfare over the symbols that triggered it. */
  quietTrigger?: boolean;
}
