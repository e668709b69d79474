import type { FreeStartEvent } from "../../protocol/types";
import type { Pen } from "../../shared/canvas/pen";
import type { Screen } from "../../stage/api";
import { type Counter, Scene } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { addChain } from "../cascade/chain";
import { totalCounter } from "../common/bonus";
import { say } from "./messages";
import { MeterBoard } from "./meter-board";

declare module "../../stage/api" {
  interface Screen {
    /** Null outside free spins. */
    spinsLeft: number | null;
    /** The symbols on the meter. Null outside free spins that have one. */
    metered: number | null;
  }
}

/** The value of a multiplier that is still to be drawn. */
const UNDRAWN = Number.NaN;

function multiplierCounter(label: () => string, value: number): Counter {
  return {
    label,
    value,
    format: (multiplier) => say(Number.isNaN(multiplier) ? "undrawn" : "multiplier", { multiplier }),
  };
}

export class FreeSpinsScene extends Scene {
  readonly spins: Counter;
  readonly expanding: Counter = { label: () => say("expands"), value: 0, format: () => say("undrawn") };
  readonly meter: MeterBoard | null;
  /** The multipliers that can be drawn. */
  readonly factors: number[];
  readonly drawsEachSpin: boolean;

  constructor(stage: Stage, event: FreeStartEvent) {
    super(stage.board.copy(), "bonus");
    const { spins, multiplier, drawn_multiplier: drawn, expanding_symbol, meter } = event;
    this.spins = { label: () => say("spinsLeft"), value: spins };
    this.meter = meter ? new MeterBoard(stage, meter) : null;
    this.hidesLogo = this.meter !== null;
    this.factors = drawn?.factors ?? [];
    this.drawsEachSpin = drawn?.each_spin ?? false;
    this.counters.add(this.spins);
    this.setMultiplier(drawn ? UNDRAWN : multiplier);
    if (expanding_symbol) this.counters.add(this.expanding);
    if (meter?.levels.some((level) => level.multiplier !== 1)) {
      this.collectMultiplier = multiplierCounter(() => say("collects"), 1);
      this.counters.add(this.collectMultiplier);
    }
    if (event.cascade_multipliers) addChain(stage, this, event.cascade_multipliers, event.bonus);
    this.counters.add(totalCounter(stage));
  }

  /** Its counter appears with the first multiplier that is not 1, and then stays. */
  setMultiplier(value: number): void {
    if (value === 1 && !this.multiplier) return;
    this.multiplier ??= multiplierCounter(() => say("allWins"), value);
    this.multiplier.value = value;
    this.counters.add(this.multiplier);
  }

  override draw(pen: Pen): void {
    this.meter?.draw(pen);
  }

  override screen(): Partial<Screen> {
    return { spinsLeft: this.spins.value, metered: this.meter?.count ?? null };
  }
}
