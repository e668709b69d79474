/** The file keeps coins' values, weights and jackpots apart. They are read and written together. */
import type { Coins } from "../../features/editor-fields";
import { type GameFile, type Path, setAt, valueAt } from "../game-file";

export interface CoinRow {
  value: number;
  weight: number;
  /** The name of the jackpot that it stands for, or "". */
  jackpot: string;
}

export function coinsAt(file: GameFile, owner: Path, field: Coins): CoinRow[] {
  const values = valueAt<number[]>(file, [...owner, field.key]) ?? field.unset;
  const weights = valueAt<number[]>(file, [...owner, field.weightsKey]);
  const jackpots = valueAt<Record<string, number>>(file, [...owner, field.jackpotsKey]) ?? {};
  const names = new Map(Object.entries(jackpots).map(([name, value]) => [value, name]));
  return values.map((value, index) => ({
    value,
    weight: weights?.[index] ?? 1,
    jackpot: values.indexOf(value) === index ? (names.get(value) ?? "") : "",
  }));
}

export function editCoins(
  file: GameFile,
  owner: Path,
  field: Coins,
  edit: (coins: CoinRow[]) => CoinRow[],
): void {
  const coins = edit(coinsAt(file, owner, field));
  const [values, weights] = [coins.map(({ value }) => value), coins.map(({ weight }) => weight)];
  const jackpots = coins.filter(({ jackpot }) => jackpot).map(({ jackpot, value }) => [jackpot, value]);
  setAt(file, [...owner, field.key], values);
  setAt(file, [...owner, field.weightsKey], weights);
  setAt(file, [...owner, field.jackpotsKey], jackpots.length ? Object.fromEntries(jackpots) : undefined);
}

/** The new coin is worth twice the best. */
export function withNewCoin(coins: CoinRow[]): CoinRow[] {
  return [...coins, { value: 2 * Math.max(1, ...coins.map(({ value }) => value)), weight: 1, jackpot: "" }];
}
