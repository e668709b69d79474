/** A round from press to payout: staked, drawn, shown event by event, and collected. */
import type { CatalogueEntry } from "../protocol/game";
import type { RoundEvent, RoundRecord } from "../protocol/record";
import type { Speed, StageApi } from "../stage/api";
import { type Account, LowBalance } from "./account";
import type { Choices, Dealer } from "./dealer";
import { netPosition, type Recipe, type SavedRound } from "./save";
import { Signal } from "./signal";
import type { RoundKind, Store } from "./state";
import type { Stepper } from "./stepper";

interface Manner {
  /** The stage opens the pick boxes itself. */
  autoPick?: boolean;
  stepper?: Stepper;
  /** In place of the player's own speed. */
  speed?: Speed;
}

interface Dealt {
  record: RoundRecord;
  /** The round's place in the history, if it has a win to collect. */
  id?: string;
  /** Events seen before a reload. */
  seen?: number;
}

export class Rounds {
  readonly started = new Signal<RoundKind>();
  /** A `round_end` comes after the win has been collected, when the next round may start. */
  readonly shown = new Signal<RoundEvent>();

  constructor(
    private readonly store: Store,
    private readonly stage: StageApi,
    private readonly dealer: Dealer,
    private readonly account: Account,
  ) {}

  /** Plays for play money. If no round comes of it, the stake goes back on the meter. */
  async play(wanted: Choices = {}, manner: Manner = {}): Promise<RoundRecord> {
    const { game, bet, lines, balance, nextScenario } = this.store.state;
    const choices = { ...wanted, scenario: wanted.scenario ?? (wanted.script ? undefined : nextScenario) };
    const isUnbanked = this.account.bank !== null && !this.dealer.serverFor(game, choices);
    const kind = isUnbanked || choices.scenario || choices.script ? "showcase" : "paid";
    this.requireStage();
    if (!isUnbanked && balance < bet) throw new LowBalance();
    this.store.update({ balance: isUnbanked ? balance : balance - bet });
    return this.run(kind, manner, async () => {
      try {
        const served = await this.dealer.deal(game, { bet, lines }, choices);
        const id = await this.account.stake(game, served.record, served.balance);
        return { record: served.record, id };
      } finally {
        if (this.store.state.fault === null) this.store.update({ nextScenario: undefined });
      }
    });
  }

  /** Shows a past round of the game on the stage. It pays nothing. */
  async replay(recipe: Recipe, manner: Manner = {}): Promise<RoundRecord> {
    this.requireStage();
    this.store.update({ replaysShowcase: recipe.scenario !== null });
    return this.run("replay", { autoPick: true, ...manner }, () => this.redraw(recipe));
  }

  /** Carries on with a round that a reload interrupted, from the event that it had reached. */
  async resume(round: SavedRound): Promise<RoundRecord> {
    this.requireStage();
    return this.run(round.scenario === null ? "paid" : "showcase", {}, async () => ({
      ...(await this.redraw(round)),
      id: round.id,
      seen: round.shown ?? 0,
    }));
  }

  /** Plays for onlookers: no money moves, and nothing is kept. */
  async demonstrate(game: CatalogueEntry, scenario: string | undefined): Promise<RoundRecord> {
    this.requireStage();
    return this.run("attract", { autoPick: true }, async () => ({
      record: await this.dealer.draw(game, this.store.state, { scenario }),
    }));
  }

  skip(): void {
    if (this.store.state.playing) this.stage.skip();
  }

  /** Takes the round on show straight to its end. */
  async finish(): Promise<void> {
    if (!this.store.state.playing) return;
    this.stage.setSpeed("instant");
    this.stage.setAutoPick(true);
    this.stage.skip();
    await this.store.until((state) => !state.playing);
  }

  showMoney(): void {
    const { save } = this.account;
    this.store.update({ balance: save.balance, net: netPosition(save) });
  }

  private async redraw(recipe: Recipe): Promise<Dealt> {
    return { record: await this.dealer.redraw(this.store.state.game, recipe) };
  }

  private requireStage(): void {
    const { playing, opening, fault } = this.store.state;
    if (fault !== null) throw new Error(fault);
    if (playing) throw new Error("A round is already in play.");
    if (opening) throw new Error("The game is still opening.");
  }

  private async run(kind: RoundKind, manner: Manner, deal: () => Promise<Dealt>): Promise<RoundRecord> {
    this.store.update({ playing: true, kind, win: 0 });
    this.adopt(manner);
    this.stage.startRound();
    this.started.emit(kind);
    let dealt: Dealt | undefined;
    try {
      dealt = await deal();
      this.showMoney();
      await this.present(dealt, manner);
    } catch (error) {
      this.stage.abandonRound();
      this.store.update({ kind: null });
      await this.close(dealt);
      throw error;
    }
    await this.close(dealt);
    for (const last of dealt.record.events.slice(-1)) this.announce(last, manner);
    return dealt.record;
  }

  private async present({ record, id, seen = 0 }: Dealt, manner: Manner): Promise<void> {
    const { events } = record;
    const caughtUp = Math.min(seen, events.length - 1);
    if (caughtUp > 0) {
      this.adopt({ speed: "instant", autoPick: true });
      for (const event of events.slice(0, caughtUp)) await this.stage.show(event);
      this.adopt(manner);
    }
    const hasBonus = events.some((event) => event.type === "trigger");
    for (const [index, event] of events.entries()) {
      if (index < caughtUp) continue;
      await manner.stepper?.turn();
      await this.stage.show(event);
      if (index === events.length - 1) break;
      if (id && hasBonus) await this.account.markShown(id, index + 1);
      this.announce(event, manner);
    }
  }

  /** Whatever went wrong on the stage, a round that was staked is paid. */
  private async close(dealt: Dealt | undefined): Promise<void> {
    if (dealt?.id) await this.account.collect(dealt.id);
    this.stage.setSpeed(this.store.state.speed);
    this.showMoney();
    this.store.update({ playing: false });
  }

  private adopt({ speed = this.store.state.speed, autoPick = false }: Manner): void {
    this.stage.setSpeed(speed);
    this.stage.setAutoPick(autoPick);
  }

  private announce(event: RoundEvent, { stepper }: Manner): void {
    this.shown.emit(event);
    stepper?.shown(event);
  }
}
