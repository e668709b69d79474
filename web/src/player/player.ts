/** Puts the player's parts together. Nothing here touches the controls. */
import type { PlayerCalls } from "../protocol/calls";
import type { Catalogue } from "../protocol/catalogue";
import { MathsClient, RuntimeFailure } from "../protocol/client";
import type { CatalogueEntry } from "../protocol/game";
import { GameServer } from "../protocol/server";
import { messageOf } from "../shared/dom";
import type { StageApi, StageOptions } from "../stage/api";
import { Account, LowBalance } from "./account";
import { AttractLoop } from "./attract";
import { Autoplay } from "./autoplay";
import { Cabinet } from "./cabinet";
import { Dealer } from "./dealer";
import { Formats } from "./formats";
import { Library, type Maths } from "./library";
import { ignored, type Parameters } from "./parameters";
import { Rounds } from "./rounds";
import { newSave } from "./save";
import { SaveStore } from "./save-store";
import { nearestStake } from "./stakes";
import { isSettled, Store } from "./state";

export interface Notice {
  text: string;
  tone: "news" | "problem";
  action?: { label: string; run: () => void };
}

interface Surroundings {
  catalogue: Catalogue;
  parameters: Parameters;
  makeStage: (options: Omit<StageOptions, "host">) => StageApi;
  notify: (notice: Notice) => void;
}

export class Player {
  readonly catalogue: Catalogue;
  readonly parameters: Parameters;
  readonly notify: (notice: Notice) => void;
  readonly formats: Formats;
  readonly maths: Maths;
  readonly library: Library;
  readonly store: Store;
  readonly stage: StageApi;
  readonly saves: SaveStore;
  readonly account: Account;
  readonly cabinet: Cabinet;
  readonly dealer: Dealer;
  readonly rounds: Rounds;
  readonly autoplay = new Autoplay(this);
  readonly attract = new AttractLoop(this);

  constructor({ catalogue, parameters, makeStage, notify }: Surroundings) {
    this.catalogue = catalogue;
    this.parameters = parameters;
    this.notify = notify;
    this.maths = new MathsClient<PlayerCalls>({
      onProgress: (progress) => this.store.update({ progress }),
      onFailure: ({ message }) => this.store.update({ fault: message, loaded: false }),
    });
    this.formats = new Formats(parameters.currency, parameters.locale);
    this.library = new Library(catalogue.games, this.maths);
    this.store = openingStore(this.requestedGame(), parameters);
    this.stage = makeStage({
      formatMoney: (minorUnits) => this.formats.money(minorUnits),
      onWin: (win) => this.store.update({ win }),
    });
    const server = catalogue.rgs === null ? null : new GameServer(catalogue.rgs);
    this.saves = new SaveStore(newSave(parameters.balance), this.warn);
    this.account = new Account(this.saves, parameters.player === undefined ? null : server);
    this.cabinet = new Cabinet(this.store, this.stage, this.maths, this.warn);
    this.dealer = new Dealer(this.maths, this.library, server, parameters.seed);
    this.rounds = new Rounds(this.store, this.stage, this.dealer, this.account);
  }

  readonly warn = (text: string): void => this.notify({ text, tone: "problem" });

  readonly tell = (text: string): void => this.notify({ text, tone: "news" });

  /** Puts a failure before the player, with the way out of it where there is one. */
  readonly report = (error: unknown): void => {
    if (error instanceof RuntimeFailure) this.store.update({ fault: error.message });
    else if (error instanceof LowBalance) {
      this.notify({ text: error.message, tone: "problem", action: { label: "Top up", run: this.refill } });
    } else this.warn(messageOf(error));
  };

  readonly refill = (): Promise<void> =>
    this.account.refill(this.store.state.bet).then(() => this.rounds.showMoney(), this.report);

  /** Stops autoplay, and takes the round in play to its end and its payout. */
  async clearStage(): Promise<void> {
    this.autoplay.stop();
    await this.rounds.finish();
    await this.store.until(isSettled);
  }

  private requestedGame(): CatalogueEntry {
    const { game: id } = this.parameters;
    const requested = this.library.withId(id);
    const ids = this.library.games.map((game) => game.id).join(", ");
    if (id !== undefined && !requested) this.warn(ignored("game", id, `the games are ${ids}`));
    const game = requested ?? this.library.games[0];
    if (!game) throw new Error("This page has no game. Export it again.");
    return game;
  }
}

function openingStore(game: CatalogueEntry, { balance, speed }: Parameters): Store {
  return new Store({
    game,
    ...nearestStake(game.view, {}),
    balance,
    win: 0,
    net: 0,
    kind: null,
    replaysShowcase: false,
    playing: false,
    opening: true,
    loaded: false,
    progress: 0,
    fault: null,
    nextScenario: undefined,
    autoplayLeft: null,
    speed,
    muted: false,
  });
}
