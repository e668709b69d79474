/** A hold-and-win bonus's coins: each value, its weight, and the jackpot that it stands for. */
import type { Child } from "../../shared/dom";
import { type Bonus, type GameFile, type Path, setAt, valueAt } from "../game-file";
import { type Form, grid, share } from "./form";

interface Coin {
  value: number;
  weight: number;
  jackpot: string;
}

/** What the maths takes when the file gives none. */
const USUAL_VALUES = [1, 2, 5];

function coinsOf({ coin_values = USUAL_VALUES, coin_value_weights, jackpots = {} }: Bonus): Coin[] {
  const names = new Map(Object.entries(jackpots).map(([name, value]) => [value, name]));
  return coin_values.map((value, index) => ({
    value,
    weight: coin_value_weights?.[index] ?? 1,
    jackpot: coin_values.indexOf(value) === index ? (names.get(value) ?? "") : "",
  }));
}

/** The file keeps values, weights and jackpots apart, and they are written back together. */
function rewrite(file: GameFile, path: Path, edit: (coins: Coin[]) => Coin[]): void {
  const bonus = valueAt(file, path) as Bonus;
  const coins = edit(coinsOf(bonus));
  const jackpots = coins.filter(({ jackpot }) => jackpot).map(({ jackpot, value }) => [jackpot, value]);
  bonus.coin_values = coins.map(({ value }) => value);
  bonus.coin_value_weights = coins.map(({ weight }) => weight);
  setAt(file, [...path, "jackpots"], jackpots.length ? Object.fromEntries(jackpots) : undefined);
}

export function coinTable(form: Form, path: Path, bonus: Bonus): Child[] {
  const coins = coinsOf(bonus);
  const weights = coins.map(({ weight }) => weight);
  const rows = coins.map(({ value, weight, jackpot }, index) => {
    const name = `Coin ${index + 1}`;
    const set =
      <Key extends keyof Coin>(key: Key) =>
      (file: GameFile, typed: Coin[Key]) =>
        rewrite(file, path, (all) =>
          all.map((coin, at) => (at === index ? { ...coin, [key]: typed } : coin)),
        );
    return [
      form.number(`${name} value`, [...path, "coin_values", index], { value, write: set("value") }),
      form.number(`${name} weight`, [...path, "coin_value_weights", index], {
        value: weight,
        write: set("weight"),
      }),
      form.text(`${name} jackpot`, [...path, "jackpots", jackpot], jackpot, set("jackpot")),
      share(weight, weights),
      form.remover(`Remove coin ${index + 1}`, (file) =>
        rewrite(file, path, (all) => all.toSpliced(index, 1)),
      ),
    ];
  });
  const value = 2 * Math.max(1, ...coins.map((coin) => coin.value));
  return [
    grid("Coins", ["Coin value", "Weight", "Jackpot", "Chance", ""], rows),
    form.adder("Add a coin", (file) =>
      rewrite(file, path, (all) => [...all, { value, weight: 1, jackpot: "" }]),
    ),
  ];
}
