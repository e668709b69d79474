/** Fields that hold several numbers. */
import type { JSX } from "preact";
import { type Path, removing, setAt, valueAt, type Weights } from "../game-file";
import { share } from "../view/numbers";
import { useForm } from "./form";
import { AddButton, NumberInput, RemoveButton } from "./inputs";
import { Captioned, Grid, Row } from "./layout";
import { NamedPicture } from "./pictures";

/** Each symbol's weight, with its share of them all. */
export function WeightTable({ path, label }: { path: Path; label: string }): JSX.Element | null {
  const weights = valueAt<Weights>(useForm().file, path);
  if (!weights) return null;
  return (
    <Grid label={label} headers={[label, "Weight", "Chance"]}>
      {Object.entries(weights).map(([symbol, weight]) => (
        <Row key={symbol}>
          <NamedPicture symbol={symbol} />
          <NumberInput label={`${label}: ${symbol}`} path={[...path, symbol]} />
          {share(weight, Object.values(weights))}
        </Row>
      ))}
    </Grid>
  );
}

interface ListProps {
  path: Path;
  /** What one entry is called. */
  item: string;
}

export function WeightedPrizes({ path, label, item }: ListProps & { label: string }): JSX.Element {
  const prizes = valueAt<{ prize: number; weight: number }[]>(useForm().file, path) ?? [];
  const weights = prizes.map(({ weight }) => weight);
  const rows = weights.map((weight, index) => {
    const name = `${item} ${index + 1}`;
    return (
      <Row key={name}>
        <NumberInput label={name} path={[...path, index, "prize"]} />
        <NumberInput label={`${name} weight`} path={[...path, index, "weight"]} />
        {share(weight, weights)}
        <RemoveButton label={`Remove ${name.toLowerCase()}`} change={removing([...path, index])} />
      </Row>
    );
  });
  return (
    <>
      {rows.length > 0 && (
        <Grid label={label} headers={[item, "Weight", "Chance", ""]}>
          {rows}
        </Grid>
      )}
      <AddButton
        label={`Add a ${item.toLowerCase()}`}
        change={(file) => setAt(file, path, [...prizes, { prize: 1, weight: 1 }])}
      />
    </>
  );
}

export function Numbers({ path, item }: ListProps): JSX.Element {
  const numbers = valueAt<number[]>(useForm().file, path) ?? [];
  const entries = numbers.map((_, index) => {
    const name = `${item} ${index + 1}`;
    return (
      <div key={name} class="removable">
        <Captioned>
          <NumberInput label={name} path={[...path, index]} />
        </Captioned>
        <RemoveButton label={`Remove ${name.toLowerCase()}`} change={removing([...path, index])} />
      </div>
    );
  });
  return (
    <>
      <div class="fields">{entries}</div>
      <AddButton
        label={`Add a ${item.toLowerCase()}`}
        change={(file) => setAt(file, path, [...numbers, numbers.at(-1) ?? 1])}
      />
    </>
  );
}
