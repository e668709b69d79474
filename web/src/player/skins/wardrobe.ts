/** The one skin that this tab wears. No other client's reaches the page until it is asked for by name. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { messages } from "../../i18n/messages";
import type { PackedSkin } from "../../protocol/site";
import type { CatalogueEntry, GameView } from "../../protocol/types";
import { excerpt } from "../../shared/text";
import { bareView, type ClientSkin, dressedView, undressed } from "../../skins/client/client-skin";
import { MAX_FRAGMENT_LENGTH, packFragment, partOf, unpackFragment, withPart } from "../fragment";
import type { Library } from "../library";
import { isSameName, type KeptSkins } from "./kept-skins";
import { blobsOf, LINKED_SKIN, matchedOnly, packed, unpacked } from "./packing";

export const sayWardrobe = messages("wardrobe", {
  unknown: "This browser keeps no skin named {name}.",
  badLink: "The skin in this link is damaged. Ask for the link again.",
});

export class Wardrobe {
  readonly worn = signal<ClientSkin>();
  /** Whether a reload would find the worn skin by its name. */
  isKept = false;
  /** The part of the address that holds the worn skin, if it came by a link. */
  private linkedPart: string | undefined;
  private readonly siteSkin: ClientSkin | undefined;
  /** Art is painted once for each view, so the same one is given each time. */
  private last: { skin: ClientSkin; view: GameView } | undefined;

  constructor(
    readonly kept: KeptSkins,
    siteSkin: PackedSkin | null | undefined,
  ) {
    this.siteSkin = siteSkin ? unpacked(siteSkin) : undefined;
    this.worn.value = this.siteSkin;
  }

  wear(skin: ClientSkin | undefined, isKept: boolean): void {
    this.isKept = isKept;
    this.linkedPart = undefined;
    this.worn.value = skin;
  }

  /** A skin that the browser would not store is in this tab alone. */
  outlivesReload(): boolean {
    const skin = this.worn.value;
    return !skin || skin === this.siteSkin || this.isKept || this.linkedPart !== undefined;
  }

  skinFor(gameId: string): ClientSkin | undefined {
    const skin = this.worn.value;
    return skin?.game === gameId ? skin : undefined;
  }

  dress(game: CatalogueEntry): CatalogueEntry {
    const [skin, bare] = [this.skinFor(game.id), undressed(game)];
    if (!skin) return bare;
    if (this.last?.skin !== skin || bareView(this.last.view) !== bare.view)
      this.last = { skin, view: dressedView(bare.view, skin) };
    return { ...bare, view: this.last.view };
  }

  /** A skin whose own game is not on this page dresses `otherwise`. Rejects with a message for the user. */
  async named(
    name: string,
    library: Pick<Library, "withId">,
    otherwise: CatalogueEntry,
  ): Promise<{ skin: ClientSkin; isKept: boolean }> {
    const kept = await this.kept.find(name).catch(() => undefined);
    const skin = kept ?? (this.siteSkin && isSameName(this.siteSkin.name, name) ? this.siteSkin : undefined);
    if (!skin) throw new Error(sayWardrobe("unknown", { name: excerpt(name) }));
    return {
      skin: library.withId(skin.game) ? skin : { ...skin, game: otherwise.id },
      isKept: kept !== undefined,
    };
  }

  /** Wears the skin in a link, if it has one, on its own game or else on `otherwise`. It is not kept. */
  async wearLinked(
    fragment: string,
    library: Pick<Library, "withId" | "rebrand">,
    otherwise: CatalogueEntry,
  ): Promise<void> {
    const text = await unpackFragment("skin", fragment);
    if (text === null) return;
    const skin = v.safeParse(LINKED_SKIN, text);
    if (!skin.success) throw new Error(sayWardrobe("badLink"));
    const game = library.withId(skin.output.game) ?? otherwise;
    const { view } = await library.rebrand(game, skin.output.theme);
    this.wear({ ...unpacked(skin.output), theme: view.theme, game: game.id }, false);
    this.linkedPart = partOf("skin", fragment);
  }

  /** Names the worn skin in the tab's own address, or holds it there, so that a reload finds it. */
  noteIn(address: URL): void {
    address.searchParams.delete("skin");
    if (this.isKept && this.worn.value) address.searchParams.set("skin", this.worn.value.name);
    if (this.linkedPart) address.hash = withPart(address.hash, this.linkedPart) ?? address.hash;
  }

  /** A link to a game, with its skin unless the site has that already. Null if the two do not fit in an address. */
  async addedTo(link: string, gameId: string): Promise<string | null> {
    const skin = this.skinFor(gameId);
    if (!skin || skin === this.siteSkin) return link;
    const bytes = Object.values(await blobsOf(matchedOnly(skin))).reduce((sum, { size }) => sum + size, 0);
    if (bytes > MAX_FRAGMENT_LENGTH * 4) return null;
    const fragment = await packFragment("skin", JSON.stringify(await packed(skin))).catch(() => null);
    return fragment && withPart(link, fragment.slice(1));
  }
}
