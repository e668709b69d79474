/** Controls for a table that gives a number to each symbol, height or count. */
import type { JSX } from "preact";
import { Icon } from "../../shared/icon";
import { addingRow, renaming } from "../changes/entries";
import { heightsOf, type Rework } from "../changes/work";
import { type GameFile, removing } from "../game-file";
import { child, children, isPerReel, keysOf, type Part } from "../schema/parts";
import { addWords, itemOf, lowered, titleOf } from "../schema/words";
import { share } from "../view/numbers";
import { AddButton, RemoveButton } from "./edit-buttons";
import { type Option, useForm } from "./form";
import { NameInput, NumberInput, Select } from "./inputs";
import { Grid, Row } from "./layout";
import { isFull } from "./lists";
import { NamedPicture } from "./pictures";
import { type ControlProps, ScalarInput } from "./scalars";

/** By symbol or by height, with each one's chance. A list has a column for each reel. */
export function WeightTable({ part, label }: ControlProps): JSX.Element {
  const { file, view, symbolOptions } = useForm();
  const byReel = isPerReel(part);
  const tables = byReel ? children<object>(part) : [part as Part<object>];
  const isOfSymbols = tables.some((table) => keysOf(table) === "symbol");
  const tallest = Math.max(...heightsOf({ file, strips: view.reels }));
  const heights = isOfSymbols ? [] : Array.from({ length: tallest }, (_, index) => `${index + 1}`);
  const keys = [...new Set([...heights, ...tables.flatMap(({ value }) => Object.keys(value ?? {}))])];
  const rows = keys.map((key) => {
    const name = isOfSymbols ? key : `${key} high`;
    const cells = tables.flatMap((table, reel) => {
      const { path, value = 0, hints } = child<number>(table, key);
      const chance = hints.drawn ? share(value, Object.values(table.value ?? {})) : "";
      const unset = byReel || !isOfSymbols ? "0" : undefined;
      const input = (
        <NumberInput
          label={`${label}: ${name}${byReel ? ` on reel ${reel + 1}` : ""}`}
          path={path}
          unset={unset}
        />
      );
      if (!byReel) return [input, chance];
      return (
        <div key={table.key}>
          {input}
          <p class="note">{chance}</p>
        </div>
      );
    });
    const remove = (edited: GameFile): void => {
      for (const { path } of tables) removing([...path, key])(edited);
    };
    return (
      <Row key={key}>
        {isOfSymbols ? <NamedPicture symbol={key} /> : name}
        {cells}
        {isOfSymbols && (
          <RemoveButton
            label={`Remove ${key} from ${lowered(label)}`}
            disabled={keys.length < 2}
            change={remove}
          />
        )}
      </Row>
    );
  });
  const columns = byReel ? tables.map((_, reel) => `Reel ${reel + 1}`) : ["Weight", "Chance"];
  const adding =
    (symbol: string): Rework =>
    (work) => {
      for (const { path } of tables) addingRow(path, symbol)(work);
    };
  return (
    <>
      <Grid
        label={label}
        headers={[isOfSymbols ? "Symbol" : "Height", ...columns, ""]}
        look={byReel ? undefined : "narrow"}
      >
        {rows}
      </Grid>
      {isOfSymbols && (
        <AddChoice
          part={part}
          label={`Add a symbol to ${lowered(label)}`}
          caption="Add a symbol"
          options={symbolOptions.filter(([name]) => !keys.includes(name))}
          rework={adding}
        />
      )}
    </>
  );
}

interface AddChoiceProps extends ControlProps {
  caption?: string;
  options: Option[];
  rework: (chosen: string) => Rework;
}

/** A list to choose from, dressed as a button that adds. */
export function AddChoice({
  part,
  label,
  caption = label,
  options,
  rework,
}: AddChoiceProps): JSX.Element | null {
  if (options.length === 0) return null;
  return (
    <div class="add-choice">
      <Icon name="plus" />
      {`${caption}…`}
      <Select
        label={label}
        path={[...part.path, ""]}
        value=""
        options={[["", "Choose one"], ...options]}
        rework={rework}
      />
    </div>
  );
}

export function entryName(table: Part, label: string, key: string | number): string {
  return table.hints.entry?.replace("#", `${key}`) ?? `${label} for ${key}`;
}

/** The count, or other key, under which an entry stands. */
export function KeyInput({ part, label }: ControlProps): JSX.Element {
  return (
    <NameInput
      label={label}
      path={part.path}
      value={`${part.key}`}
      rework={(name) => renaming(part.path, name)}
    />
  );
}

export function AddCount({ part, label }: ControlProps): JSX.Element {
  const next = Math.max(0, ...children(part).map(({ key }) => Number(key) || 0)) + 1;
  const caption = addWords(part);
  return (
    <AddButton
      label={`${caption} to ${lowered(label)}`}
      caption={caption}
      disabled={isFull(part)}
      path={part.path}
      rework={addingRow(part.path, `${next}`)}
    />
  );
}

/** A count takes the entry with the highest count not above it. */
export function CountTable({ part, label }: ControlProps): JSX.Element {
  const entries = children(part).toSorted((a, b) => Number(a.key) - Number(b.key));
  return (
    <>
      <Grid label={label} headers={[itemOf(part), titleOf(part), ""]} look="narrow">
        {entries.map((entry) => {
          const name = entryName(part, label, entry.key);
          return (
            <Row key={entry.key}>
              <KeyInput part={entry} label={`${name}: ${lowered(itemOf(part))}`} />
              <ScalarInput part={entry} label={name} />
              <RemoveButton
                label={`Remove ${lowered(name)}`}
                disabled={entries.length <= (part.schema.minProperties ?? 0)}
                change={removing(entry.path)}
              />
            </Row>
          );
        })}
      </Grid>
      <AddCount part={part} label={label} />
    </>
  );
}
