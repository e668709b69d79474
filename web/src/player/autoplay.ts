/** Spins on the player's behalf, until the count runs out or a limit is reached. */
import type { RoundRecord } from "../protocol/record";
import type { Player } from "./player";

export interface AutoplayPlan {
  count: number;
  stopOnBonus: boolean;
  /** In minor units; null for no limit. */
  lossLimit: number | null;
  winLimit: number | null;
}

/** Long enough to read the board between rounds. */
const PAUSE_MS = { normal: 450, turbo: 150, instant: 0 };

export class Autoplay {
  private current: AutoplayPlan | null = null;

  constructor(private readonly player: Player) {}

  async start(plan: AutoplayPlan): Promise<void> {
    this.current = plan;
    try {
      const reason = await this.run(plan);
      if (reason) this.player.tell(`Autoplay stopped: ${reason}.`);
    } catch (error) {
      this.player.report(error);
    }
    if (this.current === plan) this.stop();
  }

  /** The round in play runs to its end. */
  stop(): void {
    this.current = null;
    this.player.store.update({ autoplayLeft: null });
  }

  /** Gives the reason, if a limit stopped it. */
  private async run(plan: AutoplayPlan): Promise<string | null> {
    const { store, rounds } = this.player;
    let loss = 0;
    for (let left = plan.count - 1; this.current === plan; left--) {
      // The limit is never passed: a spin that could pass it is not played.
      if (plan.lossLimit !== null && loss + store.state.bet > plan.lossLimit) {
        return "another spin could pass the loss limit";
      }
      store.update({ autoplayLeft: left });
      const record = await rounds.play({}, { autoPick: true });
      loss += record.bet - record.win;
      const reason = reasonToStop(plan, record);
      if (reason || left === 0) return reason;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS[store.state.speed]));
    }
    return null;
  }
}

function reasonToStop({ stopOnBonus, winLimit }: AutoplayPlan, record: RoundRecord): string | null {
  if (stopOnBonus && record.events.some((event) => event.type === "trigger")) return "a bonus was won";
  if (winLimit !== null && record.win >= winLimit) return "a win reached the limit";
  return null;
}
