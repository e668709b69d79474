/** Puts the player's parts together. Each part names the little that it needs of the others. */
import type { OfflineCopy } from "../offline/copy";
import type { PlayerCalls } from "../protocol/calls";
import type { Catalogue } from "../protocol/catalogue";
import { MathsClient } from "../protocol/client";
import { GameServer } from "../protocol/server";
import type { StageApi, StageOptions } from "../stage/api";
import { Account } from "./account";
import { AttractLoop } from "./attract";
import { Autoplay } from "./autoplay";
import { Bank } from "./bank";
import { Cabinet } from "./cabinet";
import { Capture } from "./capture";
import { Controls } from "./controls";
import { Dealer } from "./dealer";
import { requestedGame } from "./destination";
import { Director } from "./director/director";
import { EditQueue } from "./edit-queue";
import { Editions } from "./editions";
import { postEventsToParent } from "./embed";
import { Formats } from "./formats";
import { LatestRound } from "./latest-round";
import { Library } from "./library";
import { Loading } from "./loading";
import { Navigation } from "./navigation";
import { Notices } from "./notices";
import { type PageParameters, readParameters } from "./parameters";
import { type Report, reporter } from "./problems";
import { RoundChoices } from "./round-choices";
import { Rounds } from "./rounds";
import { newSave } from "./save";
import { SaveStore } from "./save-store";
import type { OpenShelf } from "./shelf";
import { Dresser } from "./skins/dresser";
import { KeptSkins } from "./skins/kept-skins";
import { Wardrobe } from "./skins/wardrobe";
import { Startup } from "./startup";
import { Studio } from "./studio";
import { TabGames } from "./tab-games";
import { UnfinishedRounds } from "./unfinished";
import { Updates } from "./updates";

export interface Surroundings {
  catalogue: Catalogue;
  makeStage: (options: Omit<StageOptions, "host">) => StageApi;
  openShelf: OpenShelf;
  /** In place of those on the shelf. */
  keptSkins?: KeptSkins;
  /** Only an exported site has one. */
  offlineCopy?: OfflineCopy;
}

export class Player {
  readonly director = new Director();
  readonly notices = new Notices();
  readonly loading = new Loading();
  readonly latest = new LatestRound();
  readonly choices = new RoundChoices();
  /** It is made before all that takes time, since it starts the worker. */
  readonly maths = new MathsClient<PlayerCalls>({
    onProgress: (fraction) => {
      this.loading.progress.value = fraction;
    },
    onFailure: (failure) => {
      this.loading.status.value = "failed";
      this.report(failure);
    },
  });
  readonly refill = (): Promise<void> => this.account.refill(this.cabinet.price.value).catch(this.report);
  readonly report: Report = reporter(this);
  readonly parameters: PageParameters = readParameters(location.search, this.notices.warn);
  readonly formats = new Formats(this.parameters.currency, this.parameters.locale);
  readonly edits = new EditQueue(this.report);
  readonly catalogue: Catalogue;
  readonly library: Library;
  readonly wardrobe: Wardrobe;
  readonly dresser: Dresser;
  readonly stage: StageApi;
  readonly account: Account;
  readonly cabinet: Cabinet;
  readonly dealer: Dealer;
  readonly rounds = new Rounds(this);
  readonly unfinished: UnfinishedRounds = new UnfinishedRounds(this);
  readonly navigation = new Navigation(this);
  readonly controls = new Controls(this);
  readonly autoplay = new Autoplay(this);
  readonly attract = new AttractLoop(this);
  readonly capture: Capture;
  readonly studio = new Studio(this);
  readonly startup: Startup;
  readonly updates: Updates | undefined;

  constructor(surroundings: Surroundings) {
    const {
      catalogue,
      makeStage,
      openShelf,
      keptSkins = new KeptSkins(openShelf),
      offlineCopy,
    } = surroundings;
    const { parameters, notices } = this;
    this.catalogue = catalogue;
    const editions = new Editions(openShelf);
    this.wardrobe = new Wardrobe(keptSkins, catalogue.skin);
    const tab = new TabGames(parameters.embed);
    this.library = new Library(catalogue.games, this.maths, editions, tab, this.wardrobe.worn);
    this.dresser = new Dresser(this);
    this.stage = makeStage({
      formatMoney: (minorUnits) => this.formats.money(minorUnits),
      onWin: (win) => {
        this.latest.win.value = win;
      },
      onFault: this.report,
      choices: this.choices,
      hasManualClock: parameters.hasManualClock,
    });
    const server = catalogue.rgs === null ? null : new GameServer(catalogue.rgs);
    const saves = new SaveStore(newSave(parameters.balance), openShelf, notices);
    const bank = server && parameters.player !== undefined ? new Bank(server, saves, notices) : null;
    this.account = new Account(saves, bank);
    const game = this.wardrobe.dress(requestedGame(parameters.game, this.library));
    this.cabinet = new Cabinet(this, game, parameters.speed);
    this.dealer = new Dealer(this.maths, this.library, this.account, server, parameters.seed);
    this.capture = new Capture(this);
    this.startup = new Startup(this, this.restore(saves));
    this.updates = offlineCopy && new Updates(this, offlineCopy);
    if (parameters.embed) postEventsToParent(this);
    if (parameters.attract) this.attractOnceLoaded();
  }

  private async restore(saves: SaveStore): Promise<void> {
    if (this.parameters.player === undefined) return;
    await saves.attach(JSON.stringify([this.parameters.player, this.catalogue.rgs]), () => {
      if (!this.director.isPlaying.value) this.account.showMoney();
    });
  }

  private attractOnceLoaded(): void {
    const stopWaiting = this.loading.status.subscribe((status) => {
      if (status !== "done") return;
      stopWaiting();
      this.attract.turnOn("leftAlone");
    });
  }
}
