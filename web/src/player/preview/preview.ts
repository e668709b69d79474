/** The player as it runs in the lab's frame: one game that keeps changing, and nothing of the visitor's own. */
import type { Catalogue } from "../../protocol/catalogue";
import type { CatalogueEntry } from "../../protocol/types";
import { type ClientSkin, dressedView } from "../../skins/client/client-skin";
import type { Speed } from "../../stage/api";
import { StageTaken } from "../director/director";
import type { Turn } from "../director/turn";
import { downloadDemo } from "../downloads";
import type { Player, Surroundings } from "../player";
import { wordingOf } from "../problems";
import type { OpenShelf } from "../shelf";
import type { HandOver } from "../skins/hand-over";
import { SkinSitting } from "../skins/sitting";
import { sayWardrobe } from "../skins/wardrobe";
import type { Preview, PreviewHost, Showing } from "./contract";
import { figureOf } from "./fitting";
import { LabSkins } from "./lab-skins";

/** Every version of every draft has this id, so a skin stays on. */
const GAME_ID = "draft";

type Keeping = Omit<Surroundings, "makeStage">;

function entryOf({ text, view }: Showing): CatalogueEntry {
  return { id: GAME_ID, text, view, summary: null };
}

const openScratchShelf: OpenShelf = async () => {
  let stored: unknown;
  return {
    async swap(change) {
      stored = change(stored);
    },
    exclusively: (work) => work(),
  };
};

export class FramedPlayer implements Preview {
  private readonly player: Player;
  private readonly skins: LabSkins;
  /** What the lab last handed over. */
  private showing: Showing;
  /** The player's own speed, while it is out of sight. */
  private speedWhenShown: Speed | null = null;

  /** `site` is what the page would have had, and `start` makes the player. */
  constructor(
    private readonly host: PreviewHost,
    site: { catalogue: Catalogue; openShelf: OpenShelf },
    start: (keeping: Keeping) => Player,
  ) {
    this.showing = { ...host.first, skin: undefined };
    this.skins = new LabSkins(site.openShelf, () => figureOf(this.showing.view), host.onSkinRenamed);
    const catalogue = { ...site.catalogue, games: [entryOf(host.first)], rgs: null, skin: null };
    this.player = start({ catalogue, openShelf: openScratchShelf, keptSkins: this.skins });
    const { cabinet, director, library, rounds } = this.player;
    cabinet.toggleMute();
    // History can then replay a round of an earlier version.
    rounds.news.on("started", () => library.editions.keep(cabinet.game.value));
    director.fault.subscribe((fault) => fault ?? this.follow());
    this.reportRebranding();
  }

  follow(): Promise<void> {
    return this.player.edits.add(async () => {
      const { director, cabinet } = this.player;
      const wanted = this.speedWhenShown === null && this.host.wanted();
      if (!wanted) return;
      const isOnStage = wanted.text === cabinet.game.value.text && wanted.skin === this.showing.skin;
      if (isOnStage) this.showing = wanted;
      else
        await director.run("edit", { kind: "opening" }, (turn) => this.show(turn, wanted)).catch(unlessTaken);
    });
  }

  setShown(isShown: boolean): void {
    const { cabinet, director } = this.player;
    if (isShown === (this.speedWhenShown === null)) return;
    const speed = this.speedWhenShown ?? "instant";
    this.speedWhenShown = isShown ? null : cabinet.speed.value;
    // At instant speed a still stage has no idle animation.
    cabinet.setSpeed(speed);
    if (isShown) void this.follow();
    else director.run("edit", { kind: "opening" }, async () => {}).catch(unlessTaken);
  }

  open(name: "showcase" | "rebrand"): void {
    void this.follow().then(() => this.player.director.openDialog({ name }, "choice"));
  }

  wear(skin: HandOver): void {
    // The panel says that the skin is being read, and then what matched.
    this.open("rebrand");
    const openPanel = (): void => this.player.director.openDialog({ name: "rebrand" });
    void new SkinSitting(this.player, openPanel).adopt(Promise.resolve(skin));
  }

  async saveDemo(showing: Showing): Promise<{ text: string; isError: boolean }> {
    const outcome = { text: "", isError: false };
    const notices = { tell: (text: string) => void Object.assign(outcome, { text }) };
    try {
      const skin = await this.skinFor(showing);
      const view = skin ? dressedView(showing.view, skin) : showing.view;
      await downloadDemo({ ...entryOf(showing), view }, { ...this.player, notices });
      return outcome;
    } catch (error) {
      return { text: wordingOf(error), isError: true };
    }
  }

  private async show(turn: Turn, wanted: Showing): Promise<void> {
    const { cabinet, director, library, wardrobe, report } = this.player;
    const skin = await this.skinFor(wanted).catch((error) => void report(error));
    const [game, { lines, ...stake }] = [entryOf(wanted), cabinet.stake.value];
    // Someone who plays every line goes on doing so when a line is added.
    const playsAllLines = lines === this.showing.view.quote.lines;
    // Rebrand's fields and its Reset would give this draft the looks of the last.
    if (wanted.draft !== this.showing.draft && director.dialog.value?.name === "rebrand")
      director.closeDialog();
    this.showing = { ...wanted, skin: skin?.name };
    library.replaceAll(game);
    wardrobe.wear(skin, skin !== undefined);
    await cabinet.open(turn, game, playsAllLines ? stake : { ...stake, lines });
  }

  /** A draft whose skin has gone is told so, once. */
  private async skinFor({ draft, skin: name, view }: Showing): Promise<ClientSkin | undefined> {
    if (name === undefined) return undefined;
    const skin = await this.skins.find(name, figureOf(view)).catch(() => undefined);
    if (skin) return skin;
    this.host.onSkin(draft, undefined);
    throw new Error(sayWardrobe("unknown", { name }));
  }

  /** What is done in the Rebrand panel belongs to the draft, or the next edit would undo it. */
  private reportRebranding(): void {
    const { cabinet, director, wardrobe } = this.player;
    wardrobe.worn.subscribe((skin) => {
      if (skin?.name === this.showing.skin) return;
      this.showing = { ...this.showing, skin: skin?.name };
      this.host.onSkin(this.showing.draft, skin?.name);
    });
    cabinet.game.subscribe(({ text, view }) => {
      // A replay may also bring another version to the stage.
      if (text !== this.showing.text && director.kind.value === "opening")
        this.host.onTheme(this.showing.draft, view.theme);
    });
  }
}

/** The maths has failed, and the game is followed again after the retry. */
function unlessTaken(error: unknown): void {
  if (!(error instanceof StageTaken)) throw error;
}
