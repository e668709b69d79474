/** For an unattended stand: the game shows itself off until touched, and again once left alone. */
import type { CatalogueEntry } from "../protocol/game";
import { visit } from "./navigation";
import type { Player } from "./player";
import { Signal } from "./signal";

const LEFT_ALONE_MS = 45_000;
const PAUSE_MS = 1200;
const INPUTS = ["pointerdown", "keydown"];

export class AttractLoop {
  /** Tells whether the loop has the stage. */
  readonly running = new Signal<boolean>();
  isOn = false;
  private show: AbortController | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly player: Player) {
    for (const type of INPUTS) addEventListener(type, () => this.waitUntilLeftAlone(), { capture: true });
  }

  get isRunning(): boolean {
    return this.show !== null;
  }

  turnOn(): void {
    this.isOn = true;
    this.player.autoplay.stop();
    this.run();
  }

  turnOff(): void {
    this.isOn = false;
    clearTimeout(this.timer);
    this.handOver();
  }

  /** Gives the stage to a visitor, in the game that drew them. */
  handOver(): void {
    if (!this.show) return;
    this.show.abort();
    this.show = null;
    this.running.emit(false);
    this.player.clearStage().then(() => visit(this.player, this.player.store.state.game));
  }

  private waitUntilLeftAlone(): void {
    clearTimeout(this.timer);
    if (this.isOn) this.timer = setTimeout(() => this.run(), LEFT_ALONE_MS);
  }

  private async run(): Promise<void> {
    const { store, library } = this.player;
    if (this.show) return;
    if (store.state.autoplayLeft !== null || store.state.fault !== null) return this.waitUntilLeftAlone();
    this.show = new AbortController();
    const { signal } = this.show;
    this.running.emit(true);
    try {
      await this.player.clearStage();
      const { games } = library;
      const first = games.findIndex(({ id }) => id === store.state.game.id);
      for (let turn = 0; !signal.aborted; turn++) {
        const game = games[(first + turn) % games.length] ?? store.state.game;
        await this.showOff(game, Math.floor(turn / games.length), signal);
      }
    } catch (error) {
      this.handOver();
      this.waitUntilLeftAlone();
      this.player.report(error);
    }
  }

  /** One of the game's scenarios, another on each lap, and then an ordinary spin. */
  private async showOff(game: CatalogueEntry, lap: number, signal: AbortSignal): Promise<void> {
    const { cabinet, rounds, store } = this.player;
    if (game.id !== store.state.game.id) await cabinet.open(game);
    const scenarios = game.view.scenarios.filter(({ name }) => name !== "no-new-coins");
    for (const scenario of [scenarios[lap % scenarios.length]?.name, undefined]) {
      if (signal.aborted) return;
      await rounds.demonstrate(game, scenario);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}
