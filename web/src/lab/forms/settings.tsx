/** A form for any part of the game file, from a description of its fields. */
import type { ComponentChildren, JSX } from "preact";
import type { Field, Group } from "../../features/editor-fields";
import { type Path, valueAt } from "../game-file";
import { CoinTable } from "./coin-table";
import { useForm } from "./form";
import { Checkbox, NumberInput, Select } from "./inputs";
import { Captioned } from "./layout";
import { Numbers, RowTable, WeightTable } from "./lists";
import { NamedPicture } from "./pictures";

/** These share a row. Any other field takes the card's whole width. */
const SHORT: Field["type"][] = ["number", "number by count", "choice"];

interface SettingsProps {
  /** The part of the file that holds the fields' keys. */
  owner: Path;
  fields: Field[];
  /** Controls that lead the row of short fields. */
  children?: ComponentChildren;
}

export function Settings({ owner, fields, children }: SettingsProps): JSX.Element {
  const settings = (areShort: boolean): JSX.Element[] =>
    fields
      .filter(({ type }) => SHORT.includes(type) === areShort)
      .map((field) => (
        <Setting key={`${field.key} ${"index" in field && field.index}`} owner={owner} field={field} />
      ));
  const short = settings(true);
  return (
    <>
      {(children || short.length > 0) && (
        <div class="fields">
          {children}
          {short}
        </div>
      )}
      {settings(false)}
    </>
  );
}

function Setting({ owner, field }: { owner: Path; field: Field }): JSX.Element {
  const path = [...owner, field.key];
  switch (field.type) {
    case "number":
      return (
        <Captioned>
          <NumberInput path={path} label={field.label} unset={field.unset} min={field.min} max={field.max} />
        </Captioned>
      );
    case "number by count":
      return <NumbersByCount path={path} label={field.label} />;
    case "choice":
      return (
        <Captioned isWide>
          <Select path={path} label={field.label} options={field.options} unset={field.unset} />
        </Captioned>
      );
    case "toggle":
      return <Checkbox path={path} label={field.label} unset={field.unset} />;
    case "symbol weights":
      return <WeightTable path={path} label={field.label} />;
    case "table":
      return <RowTable path={path} field={field} />;
    case "number list":
      return <Numbers path={path} field={field} />;
    case "group":
      return <GroupOfSettings path={path} group={field} />;
    case "remark":
      return <p class="note">{field.text}</p>;
    case "coins":
      return <CoinTable owner={owner} field={field} />;
  }
}

function GroupOfSettings({ path, group }: { path: Path; group: Group }): JSX.Element {
  const { index, title, symbol, fields } = group;
  return (
    <>
      {title && (
        <div class="subheading">
          {symbol !== undefined && <NamedPicture symbol={symbol} />}
          <h4>{title}</h4>
        </div>
      )}
      <Settings owner={index === undefined ? path : [...path, index]} fields={fields} />
    </>
  );
}

function NumbersByCount({ path, label }: { path: Path; label: string }): JSX.Element {
  const numbers = valueAt<number | Record<string, number>>(useForm().file, path);
  const inputs =
    typeof numbers === "object"
      ? Object.keys(numbers).map((count) => ({ label: `${label} for ${count}`, path: [...path, count] }))
      : [{ label, path }];
  return (
    <>
      {inputs.map((input) => (
        <Captioned key={input.label}>
          <NumberInput {...input} />
        </Captioned>
      ))}
    </>
  );
}
