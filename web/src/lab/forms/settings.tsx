/** A form for any part of the game file, made from the schema. */
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { addingKey, choosingVariant, offersOf } from "../changes/entries";
import {
  child,
  children,
  isNeeded,
  isPerReel,
  keysOf,
  type Part,
  properties,
  variantOf,
} from "../schema/parts";
import { itemOf, lowered, titleOf } from "../schema/words";
import { Button } from "../view/buttons";
import { AddEntry } from "./add-entry";
import { additionOf, asItIs, editable, type Naming, nameOf, otherShapes, under } from "./arrangement";
import { Coins } from "./coin-table";
import { AddButton, Adder, MoveButtons, RemovePart, TextButton } from "./edit-buttons";
import { type Option, useForm } from "./form";
import { ImageField } from "./images";
import { Select } from "./inputs";
import { Captioned, Card } from "./layout";
import { Chips, RowTable, ValueList } from "./lists";
import { type ControlProps, isScalar, optionsOf, ScalarField } from "./scalars";
import { CountTable, entryName, KeyInput, WeightTable } from "./tables";

interface PartProps {
  part: Part;
  naming?: Naming;
}

interface SettingsProps extends PartProps {
  /** Only these keys, and each whether or not the file has it. */
  only?: string[];
  /** Keys that are edited elsewhere. */
  except?: string[];
  /** Controls that lead the row of short fields. */
  children?: ComponentChildren;
}

/** An object's keys: the short fields in a row, then the switches, then the tables. The rest wait behind "Add". */
export function Settings({
  part,
  naming = asItIs,
  only,
  except = [],
  children: lead,
}: SettingsProps): JSX.Element {
  const usual = only ?? part.hints.shown ?? [];
  const all = editable(part, usual).filter(({ key }) =>
    only ? only.includes(`${key}`) : !except.includes(`${key}`),
  );
  // A field that is emptied stays, since the user is about to type in it.
  const seen = useRef(new Set<string | number>()).current;
  for (const each of all) if (each.value !== undefined && isScalar(each)) seen.add(each.key);
  const shown = all.filter(
    (each) =>
      each.value !== undefined || usual.includes(`${each.key}`) || (seen.has(each.key) && isScalar(each)),
  );
  const [variants, scalars] = [shown.filter(({ hints }) => hints.variants), shown.filter(isScalar)];
  const field = (each: Part): JSX.Element => (
    <ScalarField key={each.key} part={each} label={naming(titleOf(each))} />
  );
  const [fields, switches] = [
    scalars.filter(({ type }) => type !== "boolean"),
    scalars.filter(({ type }) => type === "boolean"),
  ];
  const additions = [
    ...all.filter((each) => !shown.includes(each)).map(additionOf),
    ...scalars.flatMap(otherShapes),
  ];
  return (
    <>
      {variants.map((each) => (
        <Variants key={each.key} part={each} label={naming(titleOf(each))} />
      ))}
      {(lead || fields.length > 0) && (
        <div class="fields">
          {lead}
          {fields.map(field)}
        </div>
      )}
      {switches.length > 0 && <div class="switches">{switches.map(field)}</div>}
      {shown
        .filter((each) => !isScalar(each) && !variants.includes(each))
        .map((each) => (
          <Section key={each.key} part={each} naming={naming} isInner />
        ))}
      <Adder
        label={`Add a setting to ${part.parent ? lowered(nameOf(part)) : "the game"}`}
        caption="Add a setting"
        additions={additions}
      />
    </>
  );
}

/** An object that has one of several sets of keys, with the choice among them. */
function Variants({ part, label }: ControlProps): JSX.Element {
  const { path, hints } = part;
  const keysFor = (chosen: string): string[] =>
    hints.variants?.find(({ title }) => title === chosen)?.keys ?? [];
  const options = (hints.variants ?? []).map(({ title }): Option => [title, title]);
  return (
    <Settings part={part} naming={under(label)}>
      <Captioned caption={titleOf(part)} isWide>
        <Select
          label={label}
          path={path}
          value={variantOf(part)?.title}
          options={options}
          rework={(chosen) => choosingVariant(path, keysFor(chosen))}
        />
      </Captioned>
    </Settings>
  );
}

interface SectionProps extends PartProps {
  title?: string;
  isInner?: boolean;
}

/** A key that holds more than one value, under its title. */
export function Section({
  part,
  naming = asItIs,
  title = titleOf(part),
  isInner,
}: SectionProps): JSX.Element {
  const { path, value, hints } = part;
  const label = naming(titleOf(part));
  // The game's lists of entries, such as its steps, always have their card.
  const isStanding = !isInner && offersOf(part).length > 0;
  const isRemovable = value !== undefined && !isStanding && !isNeeded(part);
  const isToAdd = value === undefined && !isStanding && !isInner;
  const actions = (
    <>
      {!isToAdd && <Shapes part={part} />}
      {isRemovable && <RemovePart part={part} name={lowered(label)} />}
    </>
  );
  return (
    <Card title={title} note={hints.help} actions={actions} look={isInner ? "section" : "card"}>
      {isToAdd ? (
        <AddButton label={`Add ${lowered(label)}`} path={path} rework={addingKey(path)} />
      ) : (
        <Control part={part} label={label} naming={naming} />
      )}
    </Card>
  );
}

function Shapes({ part }: PartProps): JSX.Element {
  return (
    <>
      {otherShapes(part).map(({ title, shape, path, rework }) => (
        <TextButton key={title} label={title} caption={shape} path={path} rework={rework} />
      ))}
    </>
  );
}

function Control({ part, label, naming }: ControlProps & { naming: Naming }): JSX.Element {
  const form = useForm();
  const { hints, schema, type, path } = part;
  if (hints.control === "coins") return <Coins part={part} />;
  if (hints.control === "image") return <ImageField part={part} label={label} />;
  if (hints.control) {
    return (
      <Button class="quiet add" onClick={() => form.showStrips(path.slice(0, -1))}>
        Edit on the Reels tab
      </Button>
    );
  }
  if (isScalar(part)) return <ScalarField part={part} label={label} />;
  if (schema.properties && type === "object")
    return <Settings part={part} naming={path.length > 1 ? under(label) : asItIs} />;
  const [entry, item] = [child(part, type === "array" ? 0 : ""), naming(itemOf(part))];
  const table = isPerReel(part) ? entry : part;
  if (["symbol", "height"].includes(keysOf(table) ?? "") && isScalar(child(table, "")))
    return <WeightTable part={part} label={label} />;
  if (isScalar(entry) && type === "object") return <CountTable part={part} label={label} />;
  if (isScalar(entry)) {
    const options = schema.uniqueItems && !hints.ordered && optionsOf(entry, form);
    return options ? (
      <Chips part={part} label={label} options={options} />
    ) : (
      <ValueList part={part} label={label} item={item} />
    );
  }
  const isFlat =
    type === "array" &&
    entry.schema.properties &&
    properties(entry).every(isScalar) &&
    offersOf(part).length === 0;
  return isFlat && !isPerReel(part) ? (
    <RowTable part={part} label={label} item={item} />
  ) : (
    <>
      <Entries part={part} label={label} isInner />
      <AddEntry part={part} label={label} />
    </>
  );
}

/** Entries that each need a form of their own, such as steps, specials and bonuses. */
export function Entries({ part, label, isInner }: ControlProps & { isInner?: boolean }): JSX.Element {
  const entries = children(part);
  if (keysOf(part) === "count") entries.sort((a, b) => Number(a.key) - Number(b.key));
  return (
    <>
      {entries.map((entry, index) => (
        // By place, so that the caret stays in a card whose name has just changed.
        <Entry key={index} part={entry} list={part} label={label} isInner={isInner} />
      ))}
    </>
  );
}

function Entry({
  part,
  list,
  label,
  isInner,
}: ControlProps & { list: Part; isInner?: boolean }): JSX.Element {
  const { key, hints, schema } = part;
  const [kind, isByCount] = [keysOf(list), keysOf(list) === "count"];
  const name = isByCount ? entryName(list, label, key) : nameOf(part);
  const isNamed = list.type === "object" && !list.hints.keys;
  const title =
    !hints.title || isByCount ? name : isNamed ? `${hints.title} (${name})` : `${name}: ${hints.title}`;
  const inSentence = typeof key === "string" && !isByCount ? name : lowered(name);
  const naming: Naming = !isInner
    ? asItIs
    : list.type === "array"
      ? under(name)
      : (words) => `${words} of ${name}`;
  const keyField = (isNamed || isByCount) && (
    <Captioned caption={isByCount ? itemOf(list) : "Name"}>
      <KeyInput part={part} label={isByCount ? `${name}: count` : `Name of ${name}`} />
    </Captioned>
  );
  const actions = (
    <>
      <Shapes part={part} />
      {!isPerReel(list) && (kind === undefined || list.hints.defines) && (
        <MoveButtons part={part} name={inSentence} />
      )}
      {!isPerReel(list) && <RemovePart part={part} name={inSentence} />}
    </>
  );
  return (
    <Card title={title} note={hints.help} actions={actions} look={isInner ? "section entry" : "card"}>
      {schema.properties ? (
        <Settings part={part} naming={naming}>
          {keyField}
        </Settings>
      ) : (
        <>
          {keyField && <div class="fields">{keyField}</div>}
          <Control part={part} label={name} naming={under(name)} />
        </>
      )}
    </Card>
  );
}
