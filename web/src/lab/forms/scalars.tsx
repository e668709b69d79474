/** The control for one number, word, choice or colour, from what the schema says of it. */
import type { JSX } from "preact";
import { worldPalette } from "../../skins/choices";
import { type GameFile, setAt } from "../game-file";
import type { Part } from "../schema/parts";
import { spelt, titleOf } from "../schema/words";
import { RemoveButton } from "./edit-buttons";
import { type Option, type Shown, useForm } from "./form";
import { Checkbox, NumberInput, Select, TextInput } from "./inputs";
import { Captioned } from "./layout";
import { TypedInput } from "./typed-input";

export interface ControlProps {
  part: Part;
  /** It says which of many this is, for those who cannot see its place. */
  label: string;
}

export function isScalar({ type, hints }: Part): boolean {
  return type !== "object" && type !== "array" && hints.control !== "image";
}

/** Null if it is not a choice. */
export function optionsOf({ schema, hints }: Part, { file, view, symbolOptions }: Shown): Option[] | null {
  if (schema.enum) return schema.enum.map((value) => [value, hints.options?.[value] ?? spelt(value)]);
  if (hints.names === "symbol") return symbolOptions;
  if (hints.names === "bonus") return Object.keys(file.bonuses ?? {}).map((name) => [name, name]);
  return hints.counts === "reel index" ? view.rows.map((_, reel) => [`${reel}`, `Reel ${reel + 1}`]) : null;
}

/** What a blank field means. Undefined if it may not be blank. */
function unsetWords({ hints, parent, key }: Part): string | undefined {
  const isOptional =
    parent?.schema.properties && !parent.schema.required?.includes(`${key}`) && !parent.hints.variants;
  if (hints.default !== undefined) return String(hints.default);
  return hints.unset ?? (isOptional && !hints.vital ? "" : undefined);
}

export function ScalarInput({ part, label }: ControlProps): JSX.Element {
  const { path, hints, schema, type } = part;
  const [options, unset] = [optionsOf(part, useForm()), unsetWords(part)];
  if (type === "boolean") {
    return (
      <Checkbox
        label={label}
        caption={titleOf(part)}
        help={hints.help}
        path={path}
        value={Boolean(part.value ?? hints.default)}
      />
    );
  }
  if (hints.control === "colour") return <ColourInput part={part} label={label} />;
  if (type !== "string")
    return <NumberInput label={label} path={path} unset={unset} min={schema.minimum} max={schema.maximum} />;
  if (!options) return <TextInput label={label} path={path} unset={unset} />;
  if (hints.default !== undefined)
    return <Select label={label} path={path} options={options} unset={unset} />;
  return (
    <Select
      label={label}
      path={path}
      options={unset === undefined ? options : [["", unset || "None"], ...options]}
    />
  );
}

/** Under its title. */
export function ScalarField({ part, label }: ControlProps): JSX.Element {
  const input = <ScalarInput part={part} label={label} />;
  if (part.type === "boolean") return input;
  return (
    <Captioned
      caption={titleOf(part)}
      help={part.hints.help}
      isWide={part.type === "string" && !part.hints.control}
    >
      {input}
    </Captioned>
  );
}

/** Until one is chosen, it shows the scene's own. */
function ColourInput({ part: { path, key, value }, label }: ControlProps): JSX.Element {
  const usual: Record<string, unknown> = { ...worldPalette(useForm().view) };
  const writing = (colour?: string) => (file: GameFile) => setAt(file, path, colour);
  return (
    <span class="removable">
      <TypedInput
        saved={String(value ?? usual[key] ?? "#000000")}
        changeFor={(input) => writing(input.value)}
        attributes={{ type: "color", "aria-label": label }}
      />
      <RemoveButton
        label={`Reset ${label.toLowerCase()}`}
        disabled={value === undefined}
        change={writing()}
      />
    </span>
  );
}
