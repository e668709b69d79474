/** Puts clients' skins on the stage, takes them off, and keeps each change in the browser. */
import { signal } from "@preact/signals";
import { listOf } from "../../i18n/lists";
import { messages } from "../../i18n/messages";
import type { CatalogueEntry } from "../../protocol/types";
import { excerpt } from "../../shared/text";
import { unreadableIn } from "../../skins";
import { bareView, type ClientSkin, undressed } from "../../skins/client/client-skin";
import type { Cabinet } from "../cabinet";
import type { Director } from "../director/director";
import type { Library, Maths } from "../library";
import type { Navigation } from "../navigation";
import type { Notices } from "../notices";
import { type HandOver, skinFrom, withLabelsOf } from "./hand-over";
import { isSameName } from "./kept-skins";
import { mended, type Piece, withAdded } from "./mending";
import type { Wardrobe } from "./wardrobe";

const say = messages("dresser", {
  notKept: "This browser will not store the skin. Download the demo or the skin to keep it.",
  nothingToAdd: "None of those files is a picture, a sound or a font.",
  nameTaken: "Another skin has that name.",
  unreadable: "These files of the skin could not be read, so the built-in art or sound stands in: {files}.",
});

interface Parts {
  director: Pick<Director, "run">;
  navigation: Pick<Navigation, "arrive">;
  library: Pick<Library, "withId" | "original" | "unbrand">;
  cabinet: Pick<Cabinet, "game">;
  wardrobe: Wardrobe;
  maths: Maths;
  notices: Pick<Notices, "warn" | "clear">;
}

export class Dresser {
  /** The worn skin's matched files that the browser cannot decode. */
  readonly unreadable = signal<string[]>([]);
  /** How many hand-overs are being read, or wait to be. */
  readonly reading = signal(0);

  constructor(private readonly parts: Parts) {
    parts.wardrobe.worn.subscribe((skin) => void this.check(skin));
  }

  /** Gives the name that it asked for, if a kept skin had that already. */
  async adopt(handOver: HandOver): Promise<string | undefined> {
    const skin = await skinFrom(handOver, this.plain(this.parts.cabinet.game.value), this.parts.maths);
    await this.keepAnd("wear", await this.freelyNamed(skin));
    return this.parts.wardrobe.worn.value?.name === skin.name ? undefined : skin.name;
  }

  async addTo(skin: ClientSkin, loose: HandOver): Promise<void> {
    const game = this.plain(this.parts.cabinet.game.value);
    const added = await skinFrom(withLabelsOf(skin, loose), game, this.parts.maths);
    if (Object.keys(added.media).length === 0) throw new Error(say("nothingToAdd"));
    await this.alter((worn) => withAdded(worn, added, game.view.theme));
  }

  mend(piece: Piece, slot: string | null): Promise<void> {
    return this.alter((skin) =>
      mended(skin, piece, slot, bareView(this.parts.cabinet.game.value.view).theme),
    );
  }

  async switchTo(name: string): Promise<void> {
    const { wardrobe, library, cabinet } = this.parts;
    const { skin, isKept } = await wardrobe.named(name, library, cabinet.game.value);
    await this.wear(skin, isKept);
  }

  /** A skin from the site or a link is kept from its first change. */
  async alter(change: (skin: ClientSkin) => ClientSkin): Promise<void> {
    const { worn, isKept } = this.parts.wardrobe;
    if (worn.value)
      await this.keepAnd("show", change(isKept ? worn.value : await this.freelyNamed(worn.value)));
  }

  /** With `replacing`, it takes the place of a kept skin of that name. */
  async rename(name: string, replacing = false): Promise<void> {
    const { worn, isKept, kept } = this.parts.wardrobe;
    const skin = worn.value;
    if (!skin || !name) return;
    const isOwn = isKept && isSameName(skin.name, name);
    if (!isOwn && !replacing && (await this.freelyNamed({ ...skin, name })).name !== name)
      throw new Error(say("nameTaken"));
    await this.keepAnd("show", { ...skin, name });
    if (isKept && !isOwn && this.parts.wardrobe.isKept) await kept.supersede(skin.name, name);
  }

  /** A change of client: whatever may name the last one goes. */
  wear(skin: ClientSkin | undefined, isKept: boolean): Promise<void> {
    return this.show(skin, isKept, () => {
      this.parts.notices.clear();
      if (skin) this.parts.library.unbrand();
    });
  }

  private async show(skin: ClientSkin | undefined, isKept: boolean, prepare?: () => void): Promise<void> {
    const { director, navigation, library, cabinet, wardrobe } = this.parts;
    await director.run("edit", { kind: "opening" }, (turn) => {
      prepare?.();
      const game = skin ? this.plain(library.withId(skin.game) ?? cabinet.game.value) : cabinet.game.value;
      wardrobe.wear(skin, isKept);
      return navigation.arrive(turn, game);
    });
  }

  private async keepAnd(act: "wear" | "show", skin: ClientSkin): Promise<void> {
    const isKept = await this.parts.wardrobe.kept.keep(skin).then(
      () => true,
      () => false,
    );
    await this[act](skin, isKept);
    if (!isKept) this.parts.notices.warn(say("notKept"));
  }

  /** Without any branding that it has been given, which may be another client's. */
  private plain(game: CatalogueEntry): CatalogueEntry {
    return this.parts.library.original(game) ?? undressed(game);
  }

  private async freelyNamed(skin: ClientSkin): Promise<ClientSkin> {
    return { ...skin, name: await this.parts.wardrobe.kept.freeName(skin.name).catch(() => skin.name) };
  }

  private async check(skin: ClientSkin | undefined): Promise<void> {
    const { wardrobe, notices } = this.parts;
    const paths = skin ? await unreadableIn(skin) : [];
    if (wardrobe.worn.peek() !== skin) return;
    const isNews = paths.some((path) => !this.unreadable.peek().includes(path));
    this.unreadable.value = paths;
    if (!isNews) return;
    notices.warn(say("unreadable", { files: listOf(paths.map((path) => excerpt(path))) }), {
      isTrue: () => this.unreadable.value.includes(paths[0] ?? ""),
    });
  }
}
