import type { JSX } from "preact";
import type { GameFile, Trigger } from "../game-file";
import { child, type Part, partAt } from "../schema/parts";
import { useLab } from "../view/lab-context";
import { share } from "../view/numbers";
import { type CoinRow, coinsAt, editCoins, withNewCoin } from "./coin-edits";
import { AddButton, RemoveButton } from "./edit-buttons";
import { useForm } from "./form";
import { NumberInput, TextInput } from "./inputs";
import { Grid, Row } from "./layout";
import { RowTable } from "./lists";

/** A bonus's coins. Where the symbol that triggers it has values of its own, they are those. */
export function Coins({ part }: { part: Part }): JSX.Element {
  const { symbol = "" } = (part.parent && child<Trigger>(part.parent, "trigger").value) ?? {};
  const values = partAt(useForm().file, ["symbols", symbol, "values"]);
  if (part.value || !values.value) return <CoinTable part={part} />;
  return <RowTable part={values} label={`${symbol} values`} item={`${symbol} value`} />;
}

/** Each coin's value, its weight, and the jackpot that it stands for. */
function CoinTable({ part: { path, key, hints } }: { part: Part }): JSX.Element {
  const [weightsKey = "", jackpotsKey = ""] = hints.companions ?? [];
  const [owner, field] = [
    path.slice(0, -1),
    { key: String(key), weightsKey, jackpotsKey, unset: hints.default as number[] },
  ];
  const place = { owner, field, jackpotRows: useLab().draft.jackpotRows };
  const coins = coinsAt(useForm().file, place);
  const weights = coins.map(({ weight }) => weight);
  const rows = coins.map(({ value, weight, jackpot }, index) => {
    const name = `Coin ${index + 1}`;
    const amend = (file: GameFile, changes: Partial<CoinRow>): void =>
      editCoins(file, place, (all) => all.map((coin, at) => (at === index ? { ...coin, ...changes } : coin)));
    return (
      <Row key={name}>
        <NumberInput
          label={`${name} value`}
          path={[...owner, field.key, index]}
          value={value}
          write={(file, typed) => amend(file, { value: typed })}
        />
        <NumberInput
          label={`${name} weight`}
          path={[...owner, field.weightsKey, index]}
          value={weight}
          write={(file, typed) => amend(file, { weight: typed })}
        />
        <TextInput
          label={`${name} jackpot`}
          path={[...owner, field.jackpotsKey, jackpot]}
          value={jackpot}
          // The maths gives a jackpot to every coin of its value.
          unset={coins.find((coin) => coin.value === value && coin.jackpot)?.jackpot}
          write={(file, typed) => amend(file, { jackpot: typed })}
        />
        {share(weight, weights)}
        <RemoveButton
          label={`Remove coin ${index + 1}`}
          change={(file) => editCoins(file, place, (all) => all.toSpliced(index, 1))}
        />
      </Row>
    );
  });
  return (
    <>
      <Grid label="Coins" headers={["Coin value", "Weight", "Jackpot", "Chance", ""]}>
        {rows}
      </Grid>
      <AddButton label="Add a coin" change={(file) => editCoins(file, place, withNewCoin)} />
    </>
  );
}
