/** A place in a game file, with what the schema says of it. */
import { type GameFile, isBranch, type Path } from "../game-file";
import { GAME_SCHEMA, type Hints, isOfType, type JsonType, resolved, type Schema, typesOf } from "./schema";

export interface Part<Value = unknown> {
  path: Path;
  /** The last of its path. */
  key: string | number;
  parent: Part | null;
  /** Undefined where the file leaves it out. */
  value: Value | undefined;
  schema: Schema;
  hints: Hints;
  /** That of its value, or else the first that it may have. */
  type: JsonType;
}

export function rootOf(file: GameFile): Part {
  return partOf(GAME_SCHEMA, file, null, "");
}

/** The caller names the type: the forms only ever see a file whose shape the maths has accepted. */
export function partAt<Value>(file: GameFile, path: Path): Part<Value> {
  return path.reduce<Part>(child, rootOf(file)) as Part<Value>;
}

export function child<Value>(parent: Part, key: string | number): Part<Value> {
  const { value } = parent;
  const own = isBranch(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return childWith(parent, key, own) as Part<Value>;
}

/** As it would be with this value. */
export function childWith(parent: Part, key: string | number, value: unknown): Part {
  return partOf(schemaIn(parent, key), value, parent, key);
}

export function schemaIn({ schema }: Part, key: string | number): Schema {
  if (typeof key === "number") return schema.items ?? {};
  const own = schema.properties && Object.hasOwn(schema.properties, key) && schema.properties[key];
  return own === true ? {} : own || schema.additionalProperties || {};
}

/** Those that the file has. */
export function children<Value>(part: Part): Part<Value>[] {
  const { value } = part;
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(isBranch(value) ? value : {});
  return keys.map((key) => child(part, key));
}

/** One for each key that the schema gives an object, whether or not the file has it. */
export function properties(part: Part): Part[] {
  return Object.keys(part.schema.properties ?? {}).map((key) => child(part, key));
}

/** It, and all that it holds. */
export function everyPart(part: Part): Part[] {
  return [part, ...children(part).flatMap(everyPart)];
}

export function ancestors(part: Part): Part[] {
  return part.parent ? [part.parent, ...ancestors(part.parent)] : [];
}

export function isPerReel({ hints, type }: Part): boolean {
  return hints.per === "reel" && type === "array";
}

/** What the keys of a table stand for. */
export function keysOf({ hints, type }: Part): Hints["keys"] {
  return type === "object" ? (hints.defines ?? hints.keys) : undefined;
}

/** Its object cannot do without it. */
export function isNeeded({ parent, key, hints }: Part): boolean {
  return Boolean(parent?.schema.required?.includes(String(key)) || hints.vital);
}

/** The other keys of its object allow it. */
export function applies({ parent, key, hints }: Part): boolean {
  if (!parent) return true;
  const isAllowed = meets(parent, hints.when);
  const isOfVariant = parent.hints.variants?.some(({ keys }) => keys.includes(String(key)));
  return isAllowed && (!isOfVariant || (variantOf(parent)?.keys.includes(String(key)) ?? false));
}

/** A key that the file leaves out has its default. */
export function meets(part: Part, when: Hints["when"] = {}): boolean {
  return Object.entries(when).every(([key, values]) => {
    const { value, type, hints } = child(part, key);
    return values.includes(value ?? hints.default) || values.includes(type);
  });
}

export function variantOf(part: Part): NonNullable<Hints["variants"]>[number] | undefined {
  return part.hints.variants?.find(({ keys }) => keys.every((key) => child(part, key).value !== undefined));
}

function partOf(written: Schema, value: unknown, parent: Part | null, key: string | number): Part {
  const meant = value ?? written["x-form"]?.default;
  const schema = resolved(written, meant);
  const types = typesOf(schema);
  const type = types.find((each) => isOfType(meant, each)) ?? types[0] ?? "string";
  return {
    path: parent ? [...parent.path, key] : [],
    key,
    parent,
    value,
    schema,
    hints: schema["x-form"] ?? {},
    type,
  };
}
