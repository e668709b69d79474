/** Controls for a list: of rows, of single values, or of some among a few choices. */
import type { JSX } from "preact";
import { addingEntry, setting } from "../changes/entries";
import { type GameFile, removing, setAt, valueAt } from "../game-file";
import { child, children, childWith, isNeeded, isPerReel, type Part, properties } from "../schema/parts";
import { addWords, itemOf, lowered, titleOf } from "../schema/words";
import { Button } from "../view/buttons";
import { share } from "../view/numbers";
import { AddButton, RemoveButton } from "./edit-buttons";
import { type Option, useForm } from "./form";
import { NumberInput } from "./inputs";
import { Captioned, Grid, Row } from "./layout";
import { type ControlProps, optionsOf, ScalarInput } from "./scalars";

export interface ListProps extends ControlProps {
  /** What one entry is called, before its number. */
  item: string;
}

/** In the middle of a sentence, only a symbol's name keeps its capital. */
function useInSentence(): (words: string) => string {
  const { symbols } = useForm();
  return (words) => (symbols.some((symbol) => words.startsWith(`${symbol} `)) ? words : lowered(words));
}

/** Where there may be several such lists, the button's label says which. */
function addNaming(part: Part, item: string, list: string): { label: string; caption: string } {
  const caption = addWords(part);
  return { caption, label: item === itemOf(part) ? caption : `${caption} to ${list}` };
}

export function isFull({ schema, value }: Part): boolean {
  return Object.keys(value ?? {}).length >= (schema.maxItems ?? schema.maxProperties ?? Infinity);
}

/** A list of objects that hold only single values. Where they have a weight, each one's chance is shown. */
export function RowTable({ part, label, item }: ListProps): JSX.Element {
  const inSentence = useInSentence();
  const [entries, columns] = [children(part), properties(child(part, 0))];
  const weightKey = columns.find(({ hints }) => hints.drawn)?.key;
  const weights = weightKey ? entries.map((entry) => child<number>(entry, weightKey).value ?? 0) : [];
  const rows = entries.map((entry, index) => {
    const name = `${item} ${index + 1}`;
    // What is drawn goes by the row's name alone.
    const labelOf = (cell: Part, column: number): string =>
      weightKey && column === 0 ? name : `${name} ${lowered(titleOf(cell))}`;
    return (
      <Row key={name}>
        {properties(entry).map((cell, column) => (
          <ScalarInput key={cell.key} part={cell} label={labelOf(cell, column)} />
        ))}
        {weightKey ? [share(weights[index] ?? 0, weights)] : []}
        <RemoveButton
          label={`Remove ${inSentence(name)}`}
          disabled={entries.length <= (part.schema.minItems ?? 0)}
          change={removing(entry.path)}
        />
      </Row>
    );
  });
  const last = entries.at(-1);
  const edit = last
    ? { change: (file: GameFile) => setAt(file, [...part.path, entries.length], rowAfter(last)) }
    : { path: part.path, rework: addingEntry(part.path) };
  return (
    <>
      {last && (
        <Grid label={label} headers={[...columns.map(titleOf), ...(weightKey ? ["Chance"] : []), ""]}>
          {rows}
        </Grid>
      )}
      <AddButton {...addNaming(part, item, inSentence(label))} disabled={isFull(part)} {...edit} />
    </>
  );
}

/** A copy, less any name of its own. */
function rowAfter(last: Part): object {
  const kept = children(last).filter(
    ({ type, key }) => type !== "string" || last.schema.required?.includes(`${key}`),
  );
  return Object.fromEntries(
    kept.map(({ key, value, hints }) => [key, hints.rises ? Number(value) + 1 : value]),
  );
}

/** A field for each value. A list that the file leaves out is written at its first edit. */
export function ValueList({ part, label, item }: ListProps): JSX.Element {
  const [form, inSentence] = [useForm(), useInSentence()];
  const { path, hints, schema } = part;
  const values = (part.value ?? hints.default ?? []) as unknown[];
  const [isFixed, last] = [isPerReel(part), values.at(-1)];
  const unused = optionsOf(child(part, 0), form)?.find(([value]) => !values.includes(value))?.[0];
  const next = unused ?? (hints.rises ? Number(last ?? 0) + 1 : last);
  const fields = values.map((value, index) => {
    const [name, entry] = isFixed
      ? [`${titleOf(part)} on reel ${index + 1}`, `Reel ${index + 1}`]
      : [`${item} ${index + 1}`, `${itemOf(part)} ${index + 1}`];
    const input =
      typeof value === "number" ? (
        <NumberInput
          label={name}
          path={[...path, index]}
          value={value}
          write={(file, typed) => setAt(file, path, values.with(index, typed))}
        />
      ) : (
        <ScalarInput part={childWith(part, index, value)} label={name} />
      );
    return (
      <div key={name} class={typeof value === "number" ? "removable" : "removable wide"}>
        <Captioned caption={entry}>{input}</Captioned>
        {!isFixed && (
          <RemoveButton
            label={`Remove ${inSentence(name)}`}
            disabled={values.length <= (schema.minItems ?? 0)}
            change={(file) => setAt(file, path, values.toSpliced(index, 1))}
          />
        )}
      </div>
    );
  });
  const edit =
    next === undefined
      ? { path, rework: addingEntry(path) }
      : { change: (file: GameFile) => setAt(file, path, [...values, next]) };
  return (
    <>
      {fields.length > 0 && <div class="fields">{fields}</div>}
      {!isFixed && (
        <AddButton {...addNaming(part, item, inSentence(label))} disabled={isFull(part)} {...edit} />
      )}
    </>
  );
}

/** A button for each choice, pressed if the list has it. */
export function Chips({ part, label, options }: ControlProps & { options: Option[] }): JSX.Element {
  const { reworker } = useForm();
  const { path, hints } = part;
  const isOfNumbers = child(part, 0).type !== "string";
  const valuesIn = (list: unknown): string[] => ((list ?? hints.default ?? []) as unknown[]).map(String);
  const toggle = (option: string, isOn: boolean): unknown =>
    reworker.ask(`${option} ${isOn}`, path, (work) => {
      const others = valuesIn(valueAt(work.file, path)).filter((each) => each !== option);
      const chosen = isOn ? [...others, option] : others;
      const list = isOfNumbers ? chosen.map(Number).sort((a, b) => a - b) : chosen;

      setting(path, list.length > 0 || isNeeded(part) ? list : undefined)(work);
    });
  const pressed = valuesIn(part.value);
  return (
    // biome-ignore lint/a11y/useSemanticElements: its card already has the heading that a fieldset would repeat
    <div class="chips" role="group" aria-label={label}>
      {options.map(([option, words]) => (
        <Button
          key={option}
          aria-label={`${label}: ${words}`}
          aria-pressed={pressed.includes(option)}
          onClick={() => toggle(option, !pressed.includes(option))}
        >
          {words}
        </Button>
      ))}
    </div>
  );
}
