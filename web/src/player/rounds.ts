/** A round from press to payout: staked, drawn, shown event by event, and collected. */

import { messages } from "../i18n/messages";
import { RuntimeFailure } from "../protocol/errors";
import type { RoundEvent, RoundRecord } from "../protocol/types";
import { Emitter } from "../shared/emitter";
import type { Speed, StageApi } from "../stage/api";
import type { Account } from "./account";
import type { Cabinet } from "./cabinet";
import type { Choices, Dealer } from "./dealer";
import type { Turn } from "./director/turn";
import type { LatestRound, Mark, RoundKind } from "./latest-round";
import type { Notices } from "./notices";
import type { PageParameters } from "./parameters";
import type { RoundChoices } from "./round-choices";
import { isShowcase, type Recipe, type SavedRound } from "./save";
import { priceOf, refuseIfBarred, type Stake } from "./stakes";
import type { Stepper } from "./stepper";

const say = messages("rounds", {
  playsOut: "In this market a round cannot be cut short. Your choice follows it.",
});

interface Parts {
  parameters: Pick<PageParameters, "market">;
  stage: Pick<
    StageApi,
    "setSpeed" | "setAutoPick" | "startRound" | "prepare" | "abandonRound" | "show" | "skip" | "hold"
  >;
  cabinet: Pick<Cabinet, "game" | "stake" | "stakeIn" | "inPlay" | "terms" | "speed" | "nextScenario">;
  dealer: Pick<Dealer, "serverFor" | "deal" | "draw" | "redraw">;
  account: Pick<Account, "bank" | "showStaked" | "markProgress" | "collect" | "showMoney">;
  latest: LatestRound;
  notices: Pick<Notices, "advise" | "tell">;
  choices: Pick<RoundChoices, "begin">;
}

interface Manner {
  /** The stage opens the pick boxes itself. */
  autoPick?: boolean;
  stepper?: Stepper;
  /** In place of the player's own speed. */
  speed?: Speed;
}

interface Showing extends Manner {
  turn: Turn;
  kind: RoundKind;
  mark: Mark | null;
  stake: Stake;
}

interface Dealt {
  record: RoundRecord;
  /** The round's place in the history, if it has a win to collect. */
  id?: string;
  /** Events seen before a reload. */
  seen?: number;
  /** Options chosen when it was shown before. */
  chosen?: number[];
}

interface RoundNews {
  started: { kind: RoundKind };
  /** A `round_end` comes after the win has been collected, when the next round may be asked for. */
  shown: { kind: RoundKind; event: RoundEvent };
}

const PAID = { kind: "paid", mark: null } as const;
const SHOWCASE = { kind: "showcase", mark: "showcase" } as const;
const UNATTENDED: Manner = { autoPick: true };
const AT_ONCE: Manner = { ...UNATTENDED, speed: "instant" };

export class Rounds {
  readonly news = new Emitter<RoundNews>();

  constructor(private readonly parts: Parts) {}

  /** Plays for play money, by default in the mode that is set. If no round comes of it, the stake goes back on the meter. */
  async play(
    turn: Turn,
    { mode, ...wanted }: Choices & Pick<Stake, "mode"> = {},
    manner: Manner = {},
  ): Promise<RoundRecord> {
    const { parameters, cabinet, dealer, account } = this.parts;
    const [game, stake] = [cabinet.game.value, cabinet.stakeIn(mode)];
    refuseIfBarred(parameters.market, game.view, mode);
    const scenario = wanted.scenario ?? (wanted.script ? undefined : cabinet.nextScenario.value);
    const choices = { ...wanted, scenario };
    const isUnbanked = account.bank !== null && !dealer.serverFor(game, choices);
    if (!isUnbanked) account.showStaked(priceOf(game.view, stake), stake.mode);
    const sort = isUnbanked || choices.scenario || choices.script ? SHOWCASE : PAID;
    return this.run({ turn, stake, ...sort, ...manner }, async () => {
      const queued = cabinet.nextScenario.value;
      cabinet.nextScenario.value = undefined;
      try {
        return await dealer.deal(game, stake, choices);
      } catch (error) {
        if (error instanceof RuntimeFailure) cabinet.nextScenario.value = queued;
        throw error;
      }
    });
  }

  /** Shows a past round of the game on the stage. It pays nothing. */
  replay(turn: Turn, recipe: Recipe, manner: Manner = {}): Promise<RoundRecord> {
    const mark = isShowcase(recipe) ? "showcaseReplay" : "replay";
    return this.run({ turn, stake: recipe, kind: "replay", mark, autoPick: true, ...manner }, () =>
      this.redraw(recipe),
    );
  }

  /** Carries on with a round that a reload interrupted, from the event that it had reached. */
  resume(turn: Turn, round: SavedRound): Promise<RoundRecord> {
    return this.run({ turn, stake: round, ...(isShowcase(round) ? SHOWCASE : PAID) }, async () => ({
      ...(await this.redraw(round)),
      id: round.id,
      seen: round.shown ?? 0,
    }));
  }

  /** Plays for onlookers: no money moves, and nothing is kept. */
  demonstrate(turn: Turn, scenario: string | undefined): Promise<RoundRecord> {
    const { cabinet, dealer } = this.parts;
    const stake = cabinet.stake.value;
    return this.run({ turn, stake, kind: "attract", mark: "showcase", autoPick: true }, async () => ({
      record: await dealer.draw(cabinet.game.value, stake, { scenario }),
    }));
  }

  private async redraw(recipe: Recipe): Promise<Dealt> {
    const { dealer, cabinet, notices } = this.parts;
    const record = await dealer.redraw(cabinet.game.value, recipe);
    if (record.predates) notices.advise(record.predates);
    return { record, chosen: recipe.choices };
  }

  private async run(showing: Showing, deal: () => Promise<Dealt>): Promise<RoundRecord> {
    const { inPlay } = this.parts.cabinet;
    const stake = { ...showing.stake };
    inPlay.value = stake;
    try {
      const record = await showing.turn.during("playing", () => this.showAndPay(showing, deal));
      showing.turn.endRound();
      for (const last of record.events.slice(-1)) this.announce(last, showing);
      return record;
    } finally {
      // A listener to the round's end may have started the next.
      if (inPlay.value === stake) inPlay.value = null;
    }
  }

  private async showAndPay(showing: Showing, deal: () => Promise<Dealt>): Promise<RoundRecord> {
    const { stage, cabinet, account, latest, notices } = this.parts;
    const hurry = (): void => {
      this.adopt(showing);
      if (this.mustPlayOut(showing)) notices.tell(say("playsOut"));
      else stage.skip();
    };
    showing.turn.interrupted.addEventListener("abort", hurry);
    let dealt: Dealt | undefined;
    try {
      latest.reset(showing.mark, cabinet.terms.value.stake);
      this.adopt(showing);
      stage.startRound();
      this.news.emit("started", { kind: showing.kind });
      dealt = await stage.hold(deal());
      latest.dealt = { game: cabinet.game.value, record: dealt.record };
      account.showMoney();
      await Promise.all([this.present(dealt, showing), dealt.id && this.leastSpinTime()]);
      return dealt.record;
    } catch (error) {
      stage.abandonRound();
      latest.mark.value = null;
      throw error;
    } finally {
      // Whatever went wrong on the stage, a round that was staked is paid.
      if (dealt?.id) await stage.hold(account.collect(dealt.id));
      showing.turn.interrupted.removeEventListener("abort", hurry);
      stage.setSpeed(cabinet.speed.value);
      account.showMoney();
    }
  }

  private async present({ record, id, seen = 0, chosen = [] }: Dealt, showing: Showing): Promise<void> {
    const { stage, account, choices } = this.parts;
    choices.begin(chosen, (made) => id && account.markProgress(id, { choices: made }));
    const { events } = record;
    const caughtUp = Math.min(seen, events.length - 1);
    if (caughtUp > 0) {
      this.adopt({ ...showing, ...AT_ONCE });
      for (const event of events.slice(0, caughtUp)) await stage.show(event);
      this.adopt(showing);
    }
    stage.prepare(events);
    const isLong = events.some(({ type }) => type === "trigger" || type === "cascade");
    for (const [index, event] of events.entries()) {
      if (index < caughtUp) continue;
      await showing.stepper?.untilAsked();
      await stage.show(event);
      if (index === events.length - 1) break;
      if (id && isLong) await stage.hold(account.markProgress(id, { shown: index + 1 }));
      this.announce(event, showing);
    }
  }

  private adopt(showing: Showing): void {
    const { stage, cabinet } = this.parts;
    const onceLeft = this.mustPlayOut(showing) ? UNATTENDED : AT_ONCE;
    const { speed, autoPick = false } = showing.turn.interrupted.aborted ? onceLeft : showing;
    stage.setSpeed(speed ?? cabinet.speed.value);
    stage.setAutoPick(autoPick);
  }

  /** Where the market bars skipping, leaving a staked round must not be a way to hurry it. */
  private mustPlayOut({ kind }: Showing): boolean {
    return !this.parts.parameters.market.allows.skip && (kind === "paid" || kind === "showcase");
  }

  /** By the browser's clock, since the stage's own runs at whatever pace the round is shown. */
  private async leastSpinTime(): Promise<void> {
    const { leastSpinMs } = this.parts.parameters.market;
    if (leastSpinMs > 0) await new Promise((resolve) => setTimeout(resolve, leastSpinMs));
  }

  private announce(event: RoundEvent, { kind, stepper }: Showing): void {
    this.news.emit("shown", { kind, event });
    stepper?.shown(event);
  }
}
