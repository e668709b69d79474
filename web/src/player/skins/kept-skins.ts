/** The skins that this browser keeps, by name, in any case. Each method rejects if the browser blocks storage. */
import * as v from "valibot";
import type { ClientSkin } from "../../skins/client/client-skin";
import type { OpenShelf, Shelf } from "../shelf";
import { blobsOf, MAX_NAME_LENGTH, STORED_SKIN } from "./packing";

const INDEX = "skins";
const NAMES = v.looseObject({ names: v.array(v.string()) });

export const keyOf = (name: string): string => `skin:${name.trim().normalize().toLowerCase()}`;

export const isSameName = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

export class KeptSkins {
  private readonly shelves = new Map<string, Promise<Shelf>>();

  constructor(private readonly openShelf: OpenShelf) {}

  names(): Promise<string[]> {
    return this.changeNames((names) => names);
  }

  async find(name: string): Promise<ClientSkin | undefined> {
    const stored = await this.swap(keyOf(name), (skin) => skin);
    return v.is(STORED_SKIN, stored) ? stored : undefined;
  }

  /** The name itself, or else with the first number that no kept skin has. */
  async freeName(wanted: string): Promise<string> {
    const [names, stem] = [await this.names(), wanted.slice(0, MAX_NAME_LENGTH - 4)];
    for (let number = 1; ; number++) {
      const name = number === 1 ? wanted : `${stem} ${number}`;
      if (!names.some((taken) => isSameName(taken, name))) return name;
    }
  }

  async keep(skin: ClientSkin): Promise<void> {
    const files = await blobsOf(skin);
    await this.swap(keyOf(skin.name), () => ({ ...skin, format: 1, files }));
    await this.changeNames((names) => [...names.filter((name) => !isSameName(name, skin.name)), skin.name]);
  }

  async forget(unwanted: string): Promise<void> {
    await this.swap(keyOf(unwanted), () => null);
    await this.changeNames((names) => names.filter((name) => !isSameName(name, unwanted)));
  }

  /** The skin is now kept under another name. */
  supersede(old: string, _name: string): Promise<void> {
    return this.forget(old);
  }

  private async changeNames(change: (names: string[]) => string[]): Promise<string[]> {
    let names: string[] = [];
    await this.swap(INDEX, (stored) => {
      const before = v.is(NAMES, stored) ? stored : { names: [] };
      names = change(before.names);
      return names === before.names ? stored : { ...before, names };
    });
    return names;
  }

  /** Gives what is then stored. */
  private async swap(key: string, change: (stored: unknown) => unknown): Promise<unknown> {
    const shelf = this.shelves.get(key) ?? this.openShelf(key, () => {});
    this.shelves.set(key, shelf);
    let result: unknown;
    await (await shelf).swap((stored) => {
      result = change(stored);
      return result;
    });
    return result;
  }
}
