/** From the address to a playable game: the save, the link if there is one, the maths, and retries. */
import type { CatalogueEntry } from "../protocol/game";
import { messageOf } from "../shared/dom";
import { holdsFragment, unpackFragment } from "./fragment";
import { resumeRounds } from "./navigation";
import { excerpt, ignored } from "./parameters";
import type { Player } from "./player";
import { type LinkedRound, linkedRound } from "./round-link";
import { unfinishedRounds } from "./save";
import { requestedStake } from "./stakes";

interface Destination {
  game: CatalogueEntry;
  round?: LinkedRound;
}

export function isLink(fragment: string): boolean {
  return holdsFragment("game", fragment) || holdsFragment("round", fragment);
}

export class Startup {
  /** The maths has loaded and the game is on the stage. After a retry this is a new promise. */
  ready: Promise<void>;
  /** The game is on the stage, so the reels can start. */
  opened: Promise<void> = Promise.resolve();
  private isOpen = false;
  /** The round that the address links to, until it has been shown. */
  private linked: LinkedRound | undefined;
  private readonly restored: Promise<void>;

  constructor(private readonly player: Player) {
    this.restored = this.restoreSave();
    this.ready = this.start();
  }

  retry(): void {
    const { store, maths } = this.player;
    if (!store.state.loaded) maths.restart();
    store.update({ fault: null, progress: 0, loaded: false });
    this.ready = this.start();
  }

  private start(): Promise<void> {
    const { store, maths, cabinet } = this.player;
    this.opened = this.open().then(() => {
      this.showWhatIsDue();
    });
    const ready = Promise.all([this.opened, maths.ready]).then(() => {
      store.update({ loaded: true });
      cabinet.showJackpots();
    });
    ready.catch((error) => store.update({ fault: messageOf(error) }));
    return ready;
  }

  private async restoreSave(): Promise<void> {
    const { parameters, catalogue, saves, store, rounds } = this.player;
    if (parameters.player === undefined) return;
    await saves.attach(JSON.stringify([parameters.player, catalogue.rgs]), () => {
      if (!store.state.playing) rounds.showMoney();
    });
  }

  /** These rounds take the reels before the player can, and land when the maths is ready. */
  private async showWhatIsDue(): Promise<void> {
    const { store, rounds, dealer, report } = this.player;
    if (this.linked) {
      await rounds.replay(this.linked).catch((error) => store.state.fault ?? this.refuseLink(error));
      if (store.state.fault === null) this.linked = undefined;
    }
    if (dealer.awaitsServer) await rounds.play().catch(report);
    await resumeRounds(this.player);
  }

  private async open(): Promise<void> {
    const { account, rounds, cabinet, parameters, warn } = this.player;
    await Promise.all([this.restored, this.player.maths.underWay]);
    await account.signIn();
    rounds.showMoney();
    if (this.isOpen) return;
    const { game, round } = (await this.followLink()) ?? { game: this.startingGame() };
    cabinet.setSpeed(parameters.speed);
    await cabinet.open(game, round ?? requestedStake(game.view, parameters, warn));
    this.queueScenario(game);
    this.isOpen = true;
    this.linked = round;
  }

  /** The game in the address, or else the one with a round to finish. */
  private startingGame(): CatalogueEntry {
    const { account, library, parameters, store } = this.player;
    const [unfinished] = parameters.game === undefined ? unfinishedRounds(account.save) : [];
    return (unfinished && library.withMaths(unfinished.game_hash)) ?? store.state.game;
  }

  private async followLink(): Promise<Destination | null> {
    try {
      const text = await unpackFragment("game", location.hash);
      if (text !== null) return { game: await this.player.library.adopt(text) };
      const round = await linkedRound(location.hash);
      return round && (await this.findGameOf(round));
    } catch (error) {
      // With no maths nothing is known of the link yet, so the retry follows it again.
      if (this.player.store.state.fault !== null) throw error;
      this.refuseLink(error);
      return null;
    }
  }

  private async findGameOf(round: LinkedRound): Promise<Destination> {
    const { library, warn } = this.player;
    const namesake = library.withId(round.game);
    const game = round.file ? await library.adopt(round.file) : library.withMaths(round.game_hash);
    if (game?.view.game_hash === round.game_hash) {
      if (namesake && namesake.view.game_hash !== round.game_hash) {
        warn("The game's maths has changed since this round. The replay uses the maths of the time.");
      }
      return { game, round };
    }
    const changed = game ?? namesake;
    if (!changed) throw new Error(`This site has no game named ${excerpt(round.game)}.`);
    warn("The game's maths has changed since this round was played, so it cannot be replayed.");
    return { game: changed };
  }

  private queueScenario({ view }: CatalogueEntry): void {
    const { parameters, store, warn } = this.player;
    const { scenario } = parameters;
    if (scenario === undefined) return;
    const offered = view.scenarios.map(({ name }) => name);
    const ofEachBonus = view.bonuses.flatMap(({ name }) => ["bonus", `bonus:${name}`]);
    const known = [...offered, ...ofEachBonus].find((name) => name.toLowerCase() === scenario.toLowerCase());
    if (known) store.update({ nextScenario: known });
    else warn(ignored("scenario", scenario, `this game has ${offered.join(", ") || "none"}`));
  }

  private readonly refuseLink = (error: unknown): void => {
    this.player.warn(`The link could not be opened. ${messageOf(error)}`);
  };
}
