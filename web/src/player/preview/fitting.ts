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
  const names = new Map(before.symbols.map((name) => [name, presentName(name, before, now)]));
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

/** A symbol that has gone was renamed if a new one has its looks, or else its place in the list. */
function presentName(name: string, before: Figure, now: Figure): string | undefined {
  if (now.symbols.includes(name)) return name;
  const looksOf = ({ theme }: Figure, symbol: string): string | undefined =>
    JSON.stringify(tableOf(theme.symbols)?.get(symbol));
  const newcomers = now.symbols.filter((each) => !before.symbols.includes(each));
  const looks = looksOf(before, name);
  const twin = looks && newcomers.find((each) => looksOf(now, each) === looks);
  const inItsPlace = now.symbols[before.symbols.indexOf(name)];
  return twin ?? newcomers.find((each) => each === inItsPlace);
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
