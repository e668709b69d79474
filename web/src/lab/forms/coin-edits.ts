/** The file keeps coins' values, weights and jackpots apart. They are read and written together. */
import { type GameFile, inOrder, type Path, setAt, UnusableEntry, valueAt } from "../game-file";

export interface CoinRow {
  value: number;
  weight: number;
  /** The name of the jackpot that it stands for, or "". */
  jackpot: string;
}

/** The keys of a list of values, of a list of their weights, and of each jackpot's value under its name. */
export interface Coins {
  key: string;
  weightsKey: string;
  jackpotsKey: string;
  /** The values that the maths takes when the file gives none. */
  unset: number[];
}

/** Where a bonus keeps its coins. */
export interface CoinsPlace {
  owner: Path;
  field: Coins;
  /** Each coin's jackpot as last edited, under the values and jackpots that the edit wrote. */
  jackpotRows: Map<string, string[]>;
}

export function coinsAt(file: GameFile, { owner, field, jackpotRows }: CoinsPlace): CoinRow[] {
  const values = valueAt<number[]>(file, [...owner, field.key]) ?? field.unset;
  const weights = valueAt<number[]>(file, [...owner, field.weightsKey]);
  const jackpots = Object.entries(valueAt<Record<string, number>>(file, [...owner, field.jackpotsKey]) ?? {});
  const names = jackpotRows.get(JSON.stringify([values, jackpots])) ?? namesInTurn(values, jackpots);
  return values.map((value, index) => ({
    value,
    weight: weights?.[index] ?? 1,
    jackpot: names[index] ?? "",
  }));
}

/** Each jackpot goes to the first coin of its value that has none yet. */
function namesInTurn(values: number[], jackpots: [string, number][]): string[] {
  const names = values.map(() => "");
  for (const [name, worth] of jackpots) {
    const coin = values.findIndex((value, index) => value === worth && !names[index]);
    if (coin >= 0) names[coin] = name;
  }
  return names;
}

export function editCoins(file: GameFile, place: CoinsPlace, edit: (coins: CoinRow[]) => CoinRow[]): void {
  const { owner, field, jackpotRows } = place;
  const coins = edit(coinsAt(file, place));
  const [values, names] = [coins.map(({ value }) => value), coins.map(({ jackpot }) => jackpot)];
  const repeated = names.find((name, index) => name && names.indexOf(name) !== index);
  if (repeated) throw new UnusableEntry(`Another coin is already the jackpot “${repeated}”.`);
  const jackpots = coins.flatMap(({ jackpot, value }): [string, number][] =>
    jackpot ? [[jackpot, value]] : [],
  );
  const weights = coins.map(({ weight }) => weight);
  setAt(file, [...owner, field.key], values);
  setAt(file, [...owner, field.weightsKey], weights);
  setAt(file, [...owner, field.jackpotsKey], jackpots.length ? inOrder(jackpots) : undefined);
  jackpotRows.set(JSON.stringify([values, jackpots]), names);
}

/** The new coin is worth twice the best. */
export function withNewCoin(coins: CoinRow[]): CoinRow[] {
  return [...coins, { value: 2 * Math.max(1, ...coins.map(({ value }) => value)), weight: 1, jackpot: "" }];
}
