/** Finishes the rounds that a reload interrupted. Those of the site's other games wait for their game. */
import { messages } from "../i18n/messages";
import { RuntimeFailure } from "../protocol/errors";
import type { Account } from "./account";
import type { Cabinet } from "./cabinet";
import { type Director, StageTaken } from "./director/director";
import type { Turn } from "./director/turn";
import type { Formats } from "./formats";
import type { Library } from "./library";
import type { Notices } from "./notices";
import type { Rounds } from "./rounds";
import { type SavedRound, unfinishedRounds } from "./save";

const say = messages("unfinished", {
  carryingOn: "Carrying on with your unfinished round.",
  paidUnseen: "An unfinished round cannot be shown again. Its win, {win}, is paid.",
});

interface Parts {
  director: Pick<Director, "run">;
  account: Pick<Account, "save" | "collect" | "showMoney">;
  library: Pick<Library, "withMaths">;
  cabinet: Pick<Cabinet, "game" | "setStake">;
  rounds: Pick<Rounds, "resume">;
  formats: Pick<Formats, "money">;
  notices: Pick<Notices, "tell" | "warn">;
}

export class UnfinishedRounds {
  constructor(private readonly parts: Parts) {}

  /** Oldest first. It gives up if the stage is taken or the maths fails, and the rest stay owed. */
  async finish(): Promise<void> {
    const { director, account } = this.parts;
    try {
      for (const round of unfinishedRounds(account.save).reverse()) {
        if (this.isDue(round)) await director.run("due", { kind: "round" }, (turn) => this.pay(turn, round));
      }
    } catch (error) {
      if (!(error instanceof StageTaken || error instanceof RuntimeFailure)) throw error;
    }
  }

  private isOnStage({ game_hash }: SavedRound): boolean {
    return game_hash === this.parts.cabinet.game.value.view.game_hash;
  }

  private isDue(round: SavedRound): boolean {
    return this.isOnStage(round) || !this.parts.library.withMaths(round.game_hash);
  }

  private async pay(turn: Turn, round: SavedRound): Promise<void> {
    const { account, formats, notices } = this.parts;
    // Another game may have opened while this round waited for its turn.
    if (!this.isDue(round)) return;
    if (this.isOnStage(round) && (await this.show(turn, round))) return;
    await account.collect(round.id);
    account.showMoney();
    notices.warn(say("paidUnseen", { win: formats.money(round.win) }));
  }

  /** False if the maths refuses the round. */
  private async show(turn: Turn, round: SavedRound): Promise<boolean> {
    const { cabinet, rounds, notices } = this.parts;
    cabinet.setStake(round);
    notices.tell(say("carryingOn"));
    try {
      await rounds.resume(turn, round);
      return true;
    } catch (error) {
      if (error instanceof RuntimeFailure) throw error;
      return false;
    }
  }
}
