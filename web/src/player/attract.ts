/** For an unattended stand: the game shows itself off until touched, and again once left alone. */
import { signal } from "@preact/signals";
import { scenarioLook } from "../features/showcase";
import type { CatalogueEntry } from "../protocol/types";
import type { Cabinet } from "./cabinet";
import { type Director, StageTaken } from "./director/director";
import type { Turn } from "./director/turn";
import type { Library } from "./library";
import type { Navigation } from "./navigation";
import type { Report } from "./problems";
import type { Rounds } from "./rounds";

const LEFT_ALONE_MS = 45_000;
const PAUSE_MS = 1200;

interface Parts {
  director: Pick<Director, "run" | "end">;
  library: Pick<Library, "games">;
  cabinet: Pick<Cabinet, "game" | "open">;
  rounds: Pick<Rounds, "demonstrate">;
  navigation: Pick<Navigation, "arrive">;
  report: Report;
}

export class AttractLoop {
  /** The presenter's setting. Whether the loop has the stage is for the director to say. */
  readonly isOn = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly parts: Parts) {}

  turnOn(): void {
    this.isOn.value = true;
    void this.start("choice");
  }

  turnOff(): void {
    this.isOn.value = false;
    clearTimeout(this.timer);
    this.handOver();
  }

  /** Gives the stage to a visitor, in the game that drew them. */
  handOver(): void {
    this.parts.director.end("attract", "interrupt");
  }

  /** Each touch or key starts the wait again. */
  waitUntilLeftAlone(): void {
    clearTimeout(this.timer);
    if (this.isOn.value) this.timer = setTimeout(() => this.start("leftAlone"), LEFT_ALONE_MS);
  }

  private async start(request: "choice" | "leftAlone"): Promise<void> {
    const { director, report } = this.parts;
    try {
      await director.run(request, { kind: "attract" }, (turn) => this.tour(turn));
    } catch (error) {
      if (!(error instanceof StageTaken)) report(error);
    }
    this.waitUntilLeftAlone();
  }

  private async tour(turn: Turn): Promise<void> {
    const { library, cabinet, navigation } = this.parts;
    turn.stopped.addEventListener("abort", () => turn.become({ kind: "opening" }));
    const { games } = library;
    const first = games.findIndex(({ id }) => id === cabinet.game.value.id);
    try {
      for (let count = 0; !turn.stopped.aborted; count++) {
        const game = games[(first + count) % games.length] ?? cabinet.game.value;
        await this.showOff(turn, game, Math.floor(count / games.length));
      }
    } finally {
      turn.end("stop");
      await navigation.arrive(turn, cabinet.game.value);
    }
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
