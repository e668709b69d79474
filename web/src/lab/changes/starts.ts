/** What a key holds when it is added: its `start` hint, filled in for this game, and whatever else it needs. */
import { copyOf, inOrder, isBranch, type Trigger, UnusableEntry, valueAt } from "../game-file";
import {
  ancestors,
  applies,
  child,
  children,
  childWith,
  everyPart,
  isNeeded,
  isPerReel,
  keysOf,
  type Part,
  partAt,
  properties,
} from "../schema/parts";
import type { Offer } from "../schema/schema";
import { ordinaryPays } from "./pays";
import { withCount } from "./stops";
import { countOf, reelSetOf } from "./strips";
import { addSymbol } from "./symbols";
import { heightsOf, type Work } from "./work";

/** A new special coin lands this often, beside the plain coin. */
const SPECIAL_SHARE = 0.1;

/** `template` is in place of the part's own hint. Any symbols that it asks for are added to the game. */
export function startOf(work: Work, part: Part, template: unknown = part.hints.start): unknown {
  const meanings = new Map<string, unknown>();
  const fill = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(fill);
    if (isBranch(value))
      return inOrder(Object.entries(value).map(([key, item]) => [String(fill(key)), fill(item)]));
    if (typeof value !== "string" || !value.startsWith("@")) return value;
    if (!meanings.has(value)) meanings.set(value, meaningOf(value.slice(1), work, part));
    return copyOf(meanings.get(value));
  };
  const value = template === undefined ? plainStart(work, part) : fill(template);
  if (part.parent) complete(work, childWith(part.parent, part.key, value));
  return value;
}

/** Gives an object the keys that it needs, and takes those that do not apply. */
export function complete(work: Work, part: Part): void {
  if (!isBranch(part.value) || part.type !== "object") return;
  for (const each of properties(part)) {
    const isWanted = each.hints.when ? isNeeded(each) : part.schema.required?.includes(String(each.key));
    if (!applies(each)) delete part.value[each.key];
    else if (each.value === undefined && isWanted) part.value[each.key] = startOf(work, each);
  }
}

function plainStart(work: Work, part: Part): unknown {
  const { hints, schema, type } = part;
  if (type === "boolean") return !hints.default;
  if (hints.default !== undefined) return copyOf(hints.default);
  if (schema.const !== undefined || schema.enum) return schema.const ?? schema.enum?.[0];
  if (hints.names) return meaningOf(hints.names === "bonus" ? "bonus" : "top", work, part);
  if (type === "string") return "New";
  if (type === "array") {
    const length = isPerReel(part) ? heightsOf(work).length : (schema.minItems ?? 0);
    return Array.from({ length }, (_, index) => startOf(work, childWith(part, index, undefined)));
  }
  if (type !== "object") return Math.min(Math.max(1, schema.minimum ?? 1), schema.maximum ?? Infinity);
  const key = keysOf(part) === "symbol" ? String(meaningOf("top", work, part)) : "1";
  return inOrder(schema.minProperties ? [[key, startOf(work, childWith(part, key, undefined))]] : []);
}

function meaningOf(word: string, work: Work, part: Part): unknown {
  const { file } = work;
  const heights = heightsOf(work);
  const { strips } = reelSetOf(file, part.path.slice(0, -1), work.strips);
  const ranks = rankedSymbols(work);
  const { count, reels } = nearest<Trigger>(part, "trigger") ?? {};
  switch (word) {
    case "top":
      return ranks[0];
    case "low":
      return ranks.at(-1);
    case "bonus":
      return Object.keys(file.bonuses ?? {})[0] ?? lacking("The game has no bonus. Add one first.");
    case "valued":
      return valuedSymbol(work) ?? symbolFor("Coin", work, part);
    case "few":
      return Math.min(heights.length > 5 ? 4 : 3, heights.length);
    case "many":
      return Math.min(heights.length + 1, Math.ceil(0.4 * heights.reduce((cells, rows) => cells + rows)));
    case "trigger":
      return count ?? reels ?? lacking("A trigger by chance has no count.");
    case "pastTrigger":
      return (count ?? reels ?? 0) + 2;
    case "middleReels":
      return heights.length > 2 ? [...heights.keys()].slice(1, -1).slice(0, 3) : [0];
    case "heights": {
      const most = Math.min(...heights);
      return inOrder(
        Array.from({ length: most }, (_, index): [string, number] => [`${index + 1}`, 1]).slice(
          most > 2 ? 1 : 0,
        ),
      );
    }
    case "strips":
      return strips;
    case "richerStrips":
      return strips.map((strip) => withMoreTriggers(work, strip));
    case "evenWeights":
      return strips.map((strip) => strip.map(() => 1));
    case "value":
      return part.value ?? part.hints.default;
    default:
      return /^[A-Z]|:/.test(word)
        ? symbolFor(word, work, part)
        : (nearest(part, word) ?? plainStart(work, part));
  }
}

/** The ordinary symbols, the best first. A game with too few pays makes do with those that have no properties. */
function rankedSymbols({ file }: Work): string[] {
  const [paying, all] = [ordinaryPays(file).flatMap(({ symbol }) => symbol ?? []), Object.keys(file.symbols)];
  const plain = all.filter((name) => Object.keys(file.symbols[name] ?? {}).length === 0);
  return [paying, [...new Set([...paying, ...plain])]].find((names) => names.length > 1) ?? all;
}

/** One with values of its own, or else the coin of a bonus that gives it some. */
function valuedSymbol({ file }: Work): string | undefined {
  const hasCoins = (bonus: Part): boolean => properties(bonus).some(({ hints }) => hints.control === "coins");
  const bonus = children<{ trigger: Trigger }>(partAt(file, ["bonuses"])).find(hasCoins);
  return Object.keys(file.symbols).find((name) => file.symbols[name]?.values) ?? bonus?.value?.trigger.symbol;
}

function lacking(problem: string): never {
  throw new UnusableEntry(problem);
}

/** The value of this key in the nearest object around the part that has it. */
function nearest<Value>(part: Part, key: string): Value | undefined {
  const owners = ancestors(part).filter(({ schema }) => schema.properties);
  return owners.map((owner) => child<Value>(owner, key).value).find((value) => value !== undefined);
}

function withMoreTriggers({ file }: Work, strip: string[]): string[] {
  const symbols = Object.values(file.bonuses ?? {}).flatMap(({ trigger }) => trigger.symbol ?? []);
  const richer = symbols
    .filter((symbol) => strip.includes(symbol))
    .reduce(
      (stops, symbol) => withCount(stops, symbol, countOf(strip, symbol) + 1),
      strip.map((symbol) => ({ symbol })),
    );
  return richer.map(({ symbol }) => symbol);
}

/**
 * "Scatter" is a symbol as that offer of `symbols` makes it, and "Scatter:Chest" gives it a name.
 * "respun:Payer" lands only on its bonus's respins. A spare symbol of that name is used, and any wild will do.
 */
function symbolFor(word: string, work: Work, part: Part): string {
  const { file, notes } = work;
  const [role, name = role ?? word] = word.split(":");
  const offers = partAt(file, ["symbols"]).hints.offers ?? [];
  const offer: Offer = offers.find((each) => each.name === role) ?? {
    title: name,
    start: { wild_replace: false },
  };
  const wild = Object.keys(file.symbols).find((symbol) => file.symbols[symbol]?.wild);
  const spare = role === "Wild" ? wild : isSpare(work, name) ? name : undefined;
  const symbol = spare ?? addSymbol(work, { ...offer, name }, part.path);
  if (!spare) notes.push(`It has a new symbol, ${symbol}.`);
  if (role === "respun") landOnRespins(work, part, symbol);
  return symbol;
}

function isSpare({ file }: Work, name: string): boolean {
  const uses = ["bonuses", "steps"].flatMap((key) => everyPart(partAt(file, [key])));
  const isUsed = uses.some(({ value, parent }) => value === name && parent?.type === "object");
  return !isUsed && valueAt(file, ["symbols", name, "wild_replace"]) === false;
}

/** It joins every table of its bonus from which the trigger's coin is drawn. */
function landOnRespins({ file }: Work, part: Part, symbol: string): void {
  const coin = nearest<Trigger>(part, "trigger")?.symbol;
  for (const table of everyPart(partAt(file, part.path.slice(0, 2)))) {
    const weight =
      keysOf(table) === "symbol" && children<number>(table).find(({ key }) => key === coin)?.value;
    if (weight && isBranch(table.value))
      table.value[symbol] ??= Number((weight * SPECIAL_SHARE).toPrecision(2));
  }
}
