/** What the buttons and keys that play do. A press that comes at the wrong moment does nothing. */
import type { StageApi } from "../stage/api";
import type { Cabinet } from "./cabinet";
import type { Director } from "./director/director";
import type { Report } from "./problems";
import type { Rounds } from "./rounds";
import { nextBet } from "./stakes";

interface Parts {
  director: Pick<Director, "run" | "isFree" | "isPlaying">;
  stage: Pick<StageApi, "skip" | "previewLines">;
  cabinet: Pick<Cabinet, "game" | "stake" | "setStake">;
  rounds: Pick<Rounds, "play">;
  report: Report;
}

export class Controls {
  constructor(private readonly parts: Parts) {}

  /** Spins, or hurries the round in play. */
  spin(): void {
    if (this.parts.director.isFree.value) this.play("press");
    else this.skip();
  }

  skip(): void {
    if (this.parts.director.isPlaying.value) this.parts.stage.skip();
  }

  playBonus(): void {
    if (this.parts.director.isFree.value) this.play("press", "bonus");
  }

  showcase(scenario: string): void {
    this.play("choice", scenario);
  }

  /** The next bet on offer in a direction, if there is one and the bet may be changed. */
  betTowards(direction: 1 | -1): number | undefined {
    const { director, cabinet } = this.parts;
    if (!director.isFree.value) return undefined;
    return nextBet(cabinet.game.value.view, cabinet.stake.value, direction);
  }

  stepBet(direction: 1 | -1): void {
    const { cabinet } = this.parts;
    const bet = this.betTowards(direction);
    if (bet !== undefined) cabinet.setStake({ ...cabinet.stake.value, bet });
  }

  setLines(lines: number): void {
    const { director, cabinet, stage } = this.parts;
    if (!director.isFree.value) return;
    cabinet.setStake({ ...cabinet.stake.value, lines });
    stage.previewLines(lines);
  }

  private play(request: "press" | "choice", scenario?: string): void {
    const { director, rounds, report } = this.parts;
    director.run(request, { kind: "round" }, (turn) => rounds.play(turn, { scenario })).catch(report);
  }
}
