/** The game file's JSON Schema, with the hints that the `keys.schema.json` files give under `x-form`. */
import formSchema from "../../../../py_maths/schemas/form.schema.json";

export type JsonType = "object" | "array" | "string" | "integer" | "number" | "boolean";

/** The things that a game file names, and refers to elsewhere. */
export type Named = "symbol" | "bonus" | "mode";

/** A ready-made entry for a list or a table. */
export interface Offer {
  title: string;
  help?: string;
  /** What it is called in the file, until the user renames it. */
  name?: string;
  start: unknown;
  /** As the hint of that name, on the keys beside its list. */
  when?: Hints["when"];
  /** Of a symbol: how many a reel shows, on average. */
  inView?: number;
  /** Of a symbol: it is given a pay. */
  pays?: boolean;
}

/** Each is optional. A key with none still gets a field, named after it. */
export interface Hints {
  title?: string;
  help?: string;
  /** What one entry of a list or a table is called. */
  item?: string;
  /** What the entry for a count is called, with # for the count. */
  entry?: string;
  /** Words for the values of an `enum`. */
  options?: Record<string, string>;
  /** Words for each of the types that it may have. */
  shapes?: Partial<Record<JsonType, string>>;
  /** A hand-made control. */
  control?: "strips" | "stop weights" | "coins" | "colour" | "image";
  /** Other keys beside it that its control edits. */
  companions?: string[];
  /** The keys that come first, and have a field even when the file leaves them out. The rest wait behind "Add". */
  shown?: string[];
  /** The sets of keys that an object may have. */
  variants?: { title: string; keys: string[] }[];
  /** It applies only while each of these keys beside it has one of these values, or types. */
  when?: Record<string, unknown[]>;

  /** What the maths takes when the file leaves it out; or else words for that. */
  default?: unknown;
  unset?: string;
  /** Its value when it is added, and when it is given another type. `changes/starts.ts` fills in each "@word". */
  start?: unknown;
  startAs?: Partial<Record<JsonType, unknown>>;
  offers?: Offer[];
  /** Of a kind of bonus: what a new one is called. */
  name?: string;

  /** Its keys are the names of these. */
  defines?: Named;
  /** This string is the name of one. */
  names?: Named | null;
  keys?: Named | "count" | "height";
  /** As a list, it has one item for each reel. */
  per?: "reel";
  /** What this number is on the board. */
  counts?: "reel index" | "row index" | "reels";
  /** Its lowest count must not be above the trigger's. */
  fromTrigger?: boolean;
  /** It is a weight, so its chance is shown. */
  drawn?: boolean;
  rises?: boolean;
  /** The order of its items matters, though each comes once. */
  ordered?: boolean;
  /** Its object means nothing without it, though the schema does not require it. */
  vital?: boolean;
  /** What to do with it when a change elsewhere makes the maths refuse it. See `changes/mends.ts`. */
  mend?: "drop" | "lower" | "add";
}

export interface Schema {
  "x-form"?: Hints;
  $ref?: string;
  title?: string;
  type?: JsonType | JsonType[];
  const?: unknown;
  enum?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  items?: Schema;
  minProperties?: number;
  maxProperties?: number;
  required?: string[];
  properties?: Record<string, Schema | true>;
  additionalProperties?: Schema | false;
  if?: Schema;
  then?: Schema;
  else?: Schema;
  allOf?: Schema[];
  definitions?: Record<string, Schema>;
}

export const GAME_SCHEMA = formSchema as unknown as Schema;

/** With its `$ref` followed, and the branches that hold for this value merged in. */
export function resolved(schema: Schema, value: unknown): Schema {
  const { $ref, if: condition, then, else: otherwise, allOf = [] } = schema;
  if (!$ref && !condition && allOf.length === 0) return schema;
  const target = $ref && GAME_SCHEMA.definitions?.[$ref.replace("#/definitions/", "")];
  const branch = condition && (holds(condition, value) ? then : otherwise);
  const [own, branches] = [
    target ? merged(resolved(target, value), schema) : schema,
    [branch ?? [], allOf].flat(),
  ];
  return branches.reduce((whole, each) => merged(whole, resolved(each, value)), own);
}

/** The kinds that an object may be, each as the value that chooses it. */
export function kindsOf(schema: Schema): Record<string, unknown>[] {
  return (resolved(schema, {}).allOf ?? []).map(({ if: condition }) =>
    Object.fromEntries(Object.entries(propertiesOf(condition ?? {})).map(([key, each]) => [key, each.const])),
  );
}

export function propertiesOf({ properties = {} }: Schema): Record<string, Schema> {
  return Object.fromEntries(
    Object.entries(properties).map(([key, each]) => [key, each === true ? {} : each]),
  );
}

export function typesOf(schema: Schema): JsonType[] {
  return [schema.type ?? (typeof schema.const === "number" ? "integer" : "string")].flat();
}

export function isOfType(value: unknown, type: JsonType): boolean {
  const actual = Array.isArray(value) ? "array" : typeof value;
  return actual === (type === "integer" ? "number" : type);
}

/** The conditions in this schema ask only for a type, or for keys with given values. */
function holds(condition: Schema, value: unknown): boolean {
  if (condition.type) return typesOf(condition).some((type) => isOfType(value, type));
  const wanted = Object.entries(propertiesOf(condition));
  return wanted.every(([key, each]) => (value as Record<string, unknown> | undefined)?.[key] === each.const);
}

/** Every field asks at every keystroke, so each pair is merged once. */
const merges = new WeakMap<Schema, WeakMap<Schema, Schema>>();

function merged(under: Schema, over: Schema): Schema {
  const known = merges.get(under) ?? new WeakMap<Schema, Schema>();
  const whole = known.get(over) ?? mergedAfresh(under, over);
  merges.set(under, known.set(over, whole));
  return whole;
}

function mergedAfresh(under: Schema, over: Schema): Schema {
  const added = Object.entries(over.properties ?? {}).filter(
    ([key, each]) => each !== true || !under.properties?.[key],
  );
  return {
    ...under,
    ...over,
    type: under.type ?? over.type,
    "x-form": { ...under["x-form"], ...over["x-form"] },
    required: [...(under.required ?? []), ...(over.required ?? [])],
    properties: (under.properties ?? over.properties) && {
      ...under.properties,
      ...Object.fromEntries(added),
    },
  };
}
