/** The lab's skins, kept apart from the player's. Each is found fitted to the game as it now stands. */
import * as v from "valibot";
import type { Theme } from "../../protocol/types";
import type { ClientSkin } from "../../skins/client/client-skin";
import type { OpenShelf } from "../shelf";
import { KeptSkins, keyOf } from "../skins/kept-skins";
import { type Figure, fitted } from "./fitting";

const FIGURE = v.object({
  theme: v.custom<Theme>((theme) => v.is(v.object({}), theme)),
  symbols: v.array(v.string()),
});

type Tailored = ClientSkin & { madeFor?: unknown };

export class LabSkins extends KeptSkins {
  /** A skin that is read afresh has all its files decoded again. These also outlast a failure of storage. */
  private readonly atHand = new Map<string, Tailored>();

  constructor(
    openShelf: OpenShelf,
    private readonly onStage: () => Figure,
    private readonly onRenamed: (old: string, name: string) => void,
  ) {
    super((key, onChange) => openShelf(`lab:${key}`, onChange));
  }

  override async find(name: string, figure = this.onStage()): Promise<ClientSkin | undefined> {
    const kept: Tailored | undefined = this.atHand.get(keyOf(name)) ?? (await super.find(name));
    if (!kept) return undefined;
    this.atHand.set(keyOf(name), kept);
    const { madeFor, ...skin } = kept;
    return v.is(FIGURE, madeFor) ? fitted(skin, madeFor, figure) : skin;
  }

  override keep(skin: ClientSkin): Promise<void> {
    const tailored = { ...skin, madeFor: this.onStage() };
    this.atHand.set(keyOf(skin.name), tailored);
    return super.keep(tailored);
  }

  override supersede(old: string, name: string): Promise<void> {
    this.onRenamed(old, name);
    return super.supersede(old, name);
  }

  override forget(name: string): Promise<void> {
    this.atHand.delete(keyOf(name));
    return super.forget(name);
  }
}
