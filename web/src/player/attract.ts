/** For an unattended stand: the game shows itself off until touched, and again once left alone. */
import { signal } from "@preact/signals";
import { scenarioLook } from "../features/showcase";
import type { CatalogueEntry } from "../protocol/types";
import type { Cabinet } from "./cabinet";
import { type Director, StageTaken } from "./director/director";
import type { Turn } from "./director/turn";
import type { Library } from "./library";
import { lineUpOf } from "./line-up";
import type { Navigation } from "./navigation";
import type { PageParameters } from "./parameters";
import type { Report } from "./problems";
import type { Rounds } from "./rounds";

/** How long nothing must have moved before the loop makes each request. */
const STILL_MS = { leftAlone: 45_000, abandoned: 300_000 };
const PAUSE_MS = 1200;

interface Parts {
  parameters: Pick<PageParameters, "embed" | "game">;
  director: Pick<Director, "run" | "end">;
  library: Pick<Library, "games" | "isShipped">;
  cabinet: Pick<Cabinet, "game" | "stake" | "open" | "setStake">;
  rounds: Pick<Rounds, "demonstrate" | "news">;
  navigation: Pick<Navigation, "arrive">;
  report: Report;
}

export class AttractLoop {
  /** The presenter's setting. Whether the loop has the stage is for the director to say. */
  readonly isOn = signal(false);
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(private readonly parts: Parts) {
    parts.rounds.news.on("shown", () => this.waitUntilLeftAlone());
  }

  /** As "leftAlone", it waits for a round or a dialog that is already under way. */
  turnOn(request: "choice" | "leftAlone" = "choice"): void {
    this.isOn.value = true;
    this.waitUntilLeftAlone();
    void this.start(request);
  }

  turnOff(): void {
    this.isOn.value = false;
    this.stopWaiting();
    this.handOver();
  }

  /** Gives the stage to a visitor, in the game that drew them. */
  handOver(): void {
    this.parts.director.end("attract", "interrupt");
  }

  /** Each touch, key or event of a round starts the wait again. */
  waitUntilLeftAlone(): void {
    this.stopWaiting();
    if (!this.isOn.value) return;
    this.timers = (["leftAlone", "abandoned"] as const).map((request) =>
      setTimeout(() => this.start(request), STILL_MS[request]),
    );
  }

  private stopWaiting(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }

  private async start(request: "choice" | keyof typeof STILL_MS): Promise<void> {
    const { director, report } = this.parts;
    try {
      await director.run(request, { kind: "attract" }, (turn) => this.tour(turn));
    } catch (error) {
      if (!(error instanceof StageTaken)) report(error);
      // The longer wait is still running.
      else if (request === "leftAlone") return;
    }
    this.waitUntilLeftAlone();
  }

  private async tour(turn: Turn): Promise<void> {
    const { cabinet, navigation } = this.parts;
    turn.stopped.addEventListener("abort", () => turn.become({ kind: "opening" }));
    const [home, stake] = [cabinet.game.value, cabinet.stake.value];
    const games = this.programmeFrom(home);
    try {
      for (let count = 0; !turn.stopped.aborted; count++) {
        const game = games[count % games.length] ?? cabinet.game.value;
        await this.showOff(turn, game, Math.floor(count / games.length));
      }
    } finally {
      turn.end("stop");
      cabinet.setStake(cabinet.game.value.id === home.id ? stake : { bet: stake.bet });
      await navigation.arrive(turn, cabinet.game.value);
    }
  }

  /** It starts from the best game, unless the one on show is featured, named by the address, or the user's own work. */
  private programmeFrom(home: CatalogueEntry): CatalogueEntry[] {
    const { parameters, library } = this.parts;
    // The host chose an embedded page's game, and its visitor has no lobby to go back by.
    if (parameters.embed) return [home];
    const { best, examples } = lineUpOf(library.games);
    const games = best.length > 0 ? best : examples;
    const leads = home.shelf === "featured" || home.id === parameters.game || !library.isShipped(home);
    const first = leads
      ? Math.max(
          0,
          games.findIndex(({ id }) => id === home.id),
        )
      : 0;
    return [...games.slice(first), ...games.slice(0, first)];
  }

  /** One of the game's scenarios, another on each lap, and then an ordinary spin. */
  private async showOff(turn: Turn, game: CatalogueEntry, lap: number): Promise<void> {
    const { cabinet, rounds } = this.parts;
    if (game.id !== cabinet.game.value.id) await cabinet.open(turn, game);
    const scenarios = game.view.scenarios.filter(({ name }) => !scenarioLook(name).isDull);
    for (const scenario of [scenarios[lap % scenarios.length]?.name, undefined]) {
      if (turn.stopped.aborted) return;
      await rounds.demonstrate(turn, scenario);
      await turn.pause(PAUSE_MS);
    }
  }
}
