/** Which game is on the stage, and how it is set: stake, speed and sound. */
import type { CatalogueEntry, GameView, Quote } from "../protocol/game";
import { messageOf } from "../shared/dom";
import type { Speed, StageApi } from "../stage/api";
import type { Maths } from "./library";
import { nearestStake, nextBet, type Stake, stakeParams } from "./stakes";
import type { Store } from "./state";

export class Cabinet {
  constructor(
    private readonly store: Store,
    private readonly stage: StageApi,
    private readonly maths: Maths,
    private readonly warn: (message: string) => void,
  ) {}

  /** With no stake given, the bet stays as near as it can to the present one. */
  async open(game: CatalogueEntry, stake: Partial<Stake> = { bet: this.store.state.bet }): Promise<void> {
    this.store.update({ opening: true });
    try {
      const view = await this.draw(game.view);
      const shown = view === game.view ? game : { ...game, view };
      const nextScenario = game.id === this.store.state.game.id ? this.store.state.nextScenario : undefined;
      this.store.update({ game: shown, win: 0, kind: null, nextScenario });
      this.setStake(stake);
    } finally {
      this.store.update({ opening: false });
    }
  }

  /** The meters change at once; the promise is for the jackpot ladder, which the maths prices. */
  setStake(wanted: Partial<Stake>): Promise<void> {
    this.store.update(nearestStake(this.store.state.game.view, wanted));
    return this.showJackpots();
  }

  /** Moves to the next bet on offer, if there is one. */
  stepBet(direction: 1 | -1): void {
    const { game, bet, lines } = this.store.state;
    this.setStake({ bet: nextBet(game.view, { bet, lines }, direction) ?? bet, lines });
  }

  setLines(lines: number): void {
    this.setStake({ bet: this.store.state.bet, lines });
    this.stage.previewLines(lines);
  }

  setSpeed(speed: Speed): void {
    this.store.update({ speed });
    this.stage.setSpeed(speed);
  }

  toggleTurbo(): void {
    this.setSpeed(this.store.state.speed === "normal" ? "turbo" : "normal");
  }

  setMuted(muted: boolean): void {
    this.store.update({ muted });
    this.stage.setMuted(muted);
  }

  /** The prizes at the present stake. */
  async quote(): Promise<Quote> {
    const { game, bet, lines } = this.store.state;
    const { quote } = game.view;
    if (quote.bet === bet && quote.lines === lines) return quote;
    return this.maths.call("quote", stakeParams(game, { bet, lines }));
  }

  async showJackpots(): Promise<void> {
    const { game, loaded } = this.store.state;
    // No ladder is better than one for another bet, for as long as the maths takes to load.
    if (!loaded) this.stage.setJackpots([]);
    // A failure of the maths has its own message, and the retry asks again.
    const quote = await this.quote().catch(() => null);
    const now = this.store.state;
    if (now.game === game && quote?.bet === now.bet) this.stage.setJackpots(quote.jackpots);
  }

  private async draw(view: GameView): Promise<GameView> {
    try {
      await this.stage.setGame(view);
      return view;
    } catch (error) {
      this.warn(`${messageOf(error)} The built-in art stands in.`);
      const plain = withoutImages(view);
      await this.stage.setGame(plain);
      return plain;
    }
  }
}

function withoutImages(view: GameView): GameView {
  const looks = Object.entries(view.theme.symbols ?? {});
  const symbols = Object.fromEntries(looks.map(([name, { label, icon }]) => [name, { label, icon }]));
  return { ...view, theme: { ...view.theme, logo: undefined, symbols } };
}
