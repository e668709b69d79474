/** `window.slot`, the documented interface for automated play. */
import type { Script } from "../protocol/calls";
import type { Coin, Grid, RoundEvent, RoundRecord } from "../protocol/record";
import type { Screen } from "../stage/api";
import type { Player } from "./player";
import type { Startup } from "./startup";
import { isSettled, type Phase, phaseOf } from "./state";
import { Stepper } from "./stepper";

interface SpinOptions {
  seed?: string | number | bigint | null;
  scenario?: string | null;
  script?: Script | null;
  step?: boolean;
}

interface SlotState {
  phase: Phase;
  balance: number;
  bet: number;
  win: number;
  grid: Grid;
  coins: Coin[];
  respinsLeft: number | null;
}

export interface Slot {
  readonly ready: Promise<void>;
  spin(options?: SpinOptions): Promise<RoundRecord>;
  next(): Promise<RoundEvent | null>;
  on(type: RoundEvent["type"], listener: (event: RoundEvent) => void): void;
  state(): SlotState;
  screen(): Screen;
}

declare global {
  interface Window {
    slot: Slot;
  }
}

export function createSlot(player: Player, startup: Startup): Slot {
  const { store, stage, rounds } = player;
  let latestStepper: Stepper | undefined;

  return {
    get ready() {
      return startup.ready;
    },

    async spin({ seed, scenario, script, step } = {}) {
      const choices = { seed: seedText(seed), scenario: scenario ?? undefined, script: script ?? undefined };
      const stepper = step ? new Stepper() : undefined;
      if (stepper && !store.state.playing) latestStepper = stepper;
      try {
        if (store.state.opening) await Promise.all([startup.opened, store.until(isSettled)]);
        return await rounds.play(choices, { autoPick: true, stepper });
      } finally {
        stepper?.end();
      }
    },

    next: async () => (await latestStepper?.next()) ?? null,

    // It returns no function to stop listening: Playwright's `evaluate` would call that at once.
    on(type, listener) {
      rounds.shown.listen((event) => {
        if (event.type === type) listener(event);
      });
    },

    state() {
      const { balance, bet, win } = store.state;
      const { grid, coins, respinsLeft } = stage.screen();
      return { phase: phaseOf(store.state), balance, bet, win, grid, coins, respinsLeft };
    },

    screen: () => stage.screen(),
  };
}

function seedText(seed: SpinOptions["seed"]): string | undefined {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new RangeError("A seed is a whole number. Pass one above 2^53 as a string.");
  }
  return seed?.toString();
}
