import type { FreeStartEvent } from "../../protocol/types";
import type { Screen } from "../../stage/api";
import { type Counter, Scene } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { totalCounter } from "../common/bonus";
import { say } from "./messages";

declare module "../../stage/api" {
  interface Screen {
    /** Null outside free spins. */
    spinsLeft: number | null;
  }
}

export class FreeSpinsScene extends Scene {
  readonly spins: Counter;

  constructor(stage: Stage, { spins, multiplier }: FreeStartEvent) {
    super(stage.board.copy(), "bonus");
    this.spins = { label: say("spinsLeft"), value: spins };
    this.counters.add(this.spins);
    this.setMultiplier(multiplier);
    this.counters.add(totalCounter(stage));
  }

  /** Its counter appears with the first multiplier that is not 1, and then stays. */
  setMultiplier(value: number): void {
    if (value === 1 && !this.multiplier) return;
    this.multiplier ??= {
      label: say("allWins"),
      value,
      format: (multiplier) => say("multiplier", { multiplier }),
    };
    this.multiplier.value = value;
    this.counters.add(this.multiplier);
  }

  override screen(): Partial<Screen> {
    return { spinsLeft: this.spins.value };
  }
}
