/** A skin is made for a game as it stood. This carries it over to that game after edits. */
import type { GameView, Theme } from "../../protocol/types";
import type { ClientSkin } from "../../skins/client/client-skin";
import { symbolSlot, winSlot } from "../../skins/client/slots";

/** As much of a game as a skin depends on. */
export interface Figure {
  theme: Theme;
  symbols: string[];
}

export function figureOf({ theme, symbols }: GameView): Figure {
  return { theme, symbols: symbols.map(({ name }) => name) };
}

/** What the skin changed stays changed, and the rest follows the game. A renamed symbol keeps its art. */
export function fitted(skin: ClientSkin, before: Figure, now: Figure): ClientSkin {
  const names = presentNames(before, now);
  const slots = new Map(
    [...names].flatMap(([old, name]) =>
      [symbolSlot, winSlot].map((slotOf) => [slotOf(old), name && slotOf(name)] as const),
    ),
  );
  const inPresentNames = (theme: Theme): Theme => ({
    ...theme,
    symbols: rekeyed(theme.symbols ?? {}, names),
  });
  const theme = merged(inPresentNames(before.theme), inPresentNames(skin.theme), now.theme) as Theme;
  return { ...skin, theme, matches: rekeyed(skin.matches, slots) };
}

/** Each symbol's name now. One that has gone was renamed if a new one has its looks, or else its place in the list. */
function presentNames(before: Figure, now: Figure): Map<string, string | undefined> {
  const names = new Map(before.symbols.map((name) => [name, now.symbols.find((each) => each === name)]));
  const newcomers = new Set(now.symbols.filter((name) => !names.has(name)));
  const pair = (isSame: (old: string, name: string) => boolean): void => {
    for (const [old, present] of names) {
      const name = present ?? [...newcomers].find((each) => isSame(old, each));
      names.set(old, name);
      if (name !== undefined) newcomers.delete(name);
    }
  };
  const looksOf = ({ theme }: Figure, name: string): string | undefined =>
    JSON.stringify(tableOf(theme.symbols)?.get(name));
  pair((old, name) => looksOf(before, old) !== undefined && looksOf(before, old) === looksOf(now, name));
  pair((old, name) => before.symbols.indexOf(old) === now.symbols.indexOf(name));
  return names;
}

/** An entry goes if its key is listed with no new one. */
function rekeyed<Value>(
  table: Record<string, Value>,
  keys: Map<string, string | undefined>,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(table).flatMap(([old, value]) => {
      const key = keys.has(old) ? keys.get(old) : old;
      return key === undefined ? [] : [[key, value]];
    }),
  );
}

/** A merge of three, key by key, in which the skin wins a conflict. */
function merged(base: unknown, skin: unknown, game: unknown): unknown {
  const tables = [base, skin, game].map(tableOf);
  if (!tables.some(Boolean)) return skin === base ? game : skin;
  const keys = new Set(tables.flatMap((table) => [...(table?.keys() ?? [])]));
  const entries = [...keys].flatMap((key) => {
    const [inBase, inSkin, inGame] = tables.map((table) => table?.get(key));
    const value = merged(inBase, inSkin, inGame);
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(entries);
}

function tableOf(value: unknown): Map<string, unknown> | undefined {
  return value && typeof value === "object" ? new Map(Object.entries(value)) : undefined;
}
