/** Fields that hold several numbers. */
import type { JSX } from "preact";
import type { NumberList, Table, TableRow } from "../../features/editor-fields";
import { type Path, removing, setAt, valueAt, type Weights } from "../game-file";
import { share } from "../view/numbers";
import { useForm } from "./form";
import { AddButton, NumberInput, RemoveButton, TextInput } from "./inputs";
import { Captioned, Grid, Row } from "./layout";
import { NamedPicture } from "./pictures";

/** Each symbol's weight, with its share of them all. A list has a column for each reel. */
export function WeightTable({ path, label }: { path: Path; label: string }): JSX.Element | null {
  const weights = valueAt<Weights | Weights[]>(useForm().file, path);
  if (!weights) return null;
  if (Array.isArray(weights)) return <WeightsByReel path={path} label={label} reels={weights} />;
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

function WeightsByReel({ path, label, reels }: { path: Path; label: string; reels: Weights[] }): JSX.Element {
  const symbols = [...new Set(reels.flatMap(Object.keys))];
  return (
    <Grid label={label} headers={[label, ...reels.map((_, reel) => `Reel ${reel + 1}`)]}>
      {symbols.map((symbol) => (
        <Row key={symbol}>
          <NamedPicture symbol={symbol} />
          {reels.map((weights, reel) => (
            <div key={reel}>
              <NumberInput
                label={`${label}: ${symbol} on reel ${reel + 1}`}
                path={[...path, reel, symbol]}
                value={weights[symbol] ?? 0}
              />
              <p class="note">{share(weights[symbol] ?? 0, Object.values(weights))}</p>
            </div>
          ))}
        </Row>
      ))}
    </Grid>
  );
}

/** In the middle of a sentence, only a symbol's name keeps its capital. */
function inSentence(item: string, symbols: string[]): string {
  return symbols.some((symbol) => item.startsWith(`${symbol} `)) ? item : item.toLowerCase();
}

export function RowTable({ path, field }: { path: Path; field: Table }): JSX.Element {
  const { label, item, columns, rowAfter } = field;
  const { file, symbols } = useForm();
  const entries = valueAt<TableRow[]>(file, path) ?? [];
  const weights = entries.map(({ weight = 0 }) => weight);
  const isDrawn = columns.some(({ key }) => key === "weight");
  const rows = entries.map(({ weight = 0 }, index) => {
    const name = `${item} ${index + 1}`;
    const cells = columns.map(({ key, name: cell, unset, isText }) => {
      const input = { label: `${name} ${cell}`.trim(), path: [...path, index, key], unset };
      if (!isText) return <NumberInput key={key} {...input} />;
      return (
        <TextInput
          key={key}
          {...input}
          write={(edited, text) => setAt(edited, input.path, text || undefined)}
        />
      );
    });
    return (
      <Row key={name}>
        {cells}
        {isDrawn ? [share(weight, weights)] : []}
        <RemoveButton label={`Remove ${inSentence(name, symbols)}`} change={removing([...path, index])} />
      </Row>
    );
  });
  return (
    <>
      {rows.length > 0 && (
        <Grid
          label={label}
          headers={[...columns.map(({ header }) => header), ...(isDrawn ? ["Chance"] : []), ""]}
        >
          {rows}
        </Grid>
      )}
      <AddButton
        label={`Add a ${inSentence(item, symbols)}`}
        change={(edited) => setAt(edited, path, [...entries, rowAfter(entries.at(-1))])}
      />
    </>
  );
}

export function Numbers({ path, field: { item, rises } }: { path: Path; field: NumberList }): JSX.Element {
  const numbers = valueAt<number[]>(useForm().file, path) ?? [];
  const next = (numbers.at(-1) ?? (rises ? 0 : 1)) + (rises ? 1 : 0);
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
      {entries.length > 0 && <div class="fields">{entries}</div>}
      <AddButton
        label={`Add a ${item.toLowerCase()}`}
        change={(file) => setAt(file, path, [...numbers, next])}
      />
    </>
  );
}
