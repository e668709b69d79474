/** Where a round's record comes from: the maths in the page, or a game server. */
import type { Script } from "../protocol/calls";
import { RuntimeFailure } from "../protocol/errors";
import type { GameServer, ServedRound } from "../protocol/server";
import type { CatalogueEntry, RoundRecord } from "../protocol/types";
import type { Library, Maths } from "./library";
import type { Recipe } from "./save";
import { type Stake, stakeParams } from "./stakes";

/** What a tester or a presenter may choose about a round. */
export interface Choices {
  seed?: string;
  scenario?: string;
  script?: Script;
}

export class Dealer {
  /** The server never answered, and may have staked the round. Asking again gives that same round. */
  awaitsServer = false;
  private seedIsSpent = false;

  /** `seed` is the address's: the first round plays it, and later seeds derive from it. */
  constructor(
    private readonly maths: Maths,
    private readonly library: Pick<Library, "original">,
    private readonly server: GameServer | null,
    private seed: string | undefined,
  ) {}

  /** A server takes no choices, and knows only the site's games. */
  serverFor(game: CatalogueEntry, { seed = this.seed, scenario, script }: Choices): GameServer | null {
    const isOrdinary = [seed, scenario, script].every((choice) => choice === undefined);
    return isOrdinary && this.library.original(game) ? this.server : null;
  }

  async deal(game: CatalogueEntry, stake: Stake, choices: Choices): Promise<ServedRound> {
    const server = this.serverFor(game, choices);
    if (server) return this.ask(server, game, stake);
    const seed = choices.seed ?? (await this.unspentSeed());
    const record = await this.draw(game, stake, { ...choices, seed });
    if (choices.seed === undefined) this.seedIsSpent = true;
    return { record, balance: null };
  }

  draw(game: CatalogueEntry, stake: Stake, choices: Choices): Promise<RoundRecord> {
    return this.maths.call("play", { ...stakeParams(game, stake), ...choices });
  }

  async redraw(game: CatalogueEntry, recipe: Recipe): Promise<RoundRecord> {
    return this.maths.call("replay", { ...stakeParams(game, recipe), draws: recipe.draws });
  }

  private async ask(server: GameServer, game: CatalogueEntry, { bet, lines }: Stake): Promise<ServedRound> {
    this.awaitsServer = false;
    try {
      return await server.play(game, bet, lines);
    } catch (error) {
      this.awaitsServer = error instanceof RuntimeFailure;
      throw error;
    }
  }

  private async unspentSeed(): Promise<string | undefined> {
    if (this.seed !== undefined && this.seedIsSpent) {
      this.seed = await this.maths.call("next_seed", { seed: this.seed });
      this.seedIsSpent = false;
    }
    return this.seed;
  }
}
