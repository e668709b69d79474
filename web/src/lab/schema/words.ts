/** The game file's keys and the maths' refusals, in the words of the forms. */
import type { Refusal } from "../../protocol/calls";
import { type GameFile, isBranch } from "../game-file";
import { ancestors, isPerReel, type Part, partAt } from "./parts";
import { GAME_SCHEMA, propertiesOf, resolved, type Schema } from "./schema";

/** A key in backticks, or one with its value as JSON has it. */
const KEY = /`(\w+)`|"(\w+)": (?:true|\{\}|(false))/g;

export function spelt(key: string): string {
  return key.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

/** For the middle of a phrase. */
export function lowered(words: string): string {
  return words.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

export function titleOf({ hints, schema, key }: Part): string {
  return hints.title ?? schema.title ?? spelt(String(key));
}

/** What one of its entries is called. */
export function itemOf({ hints }: Part): string {
  return hints.item ?? "Entry";
}

/** Such as "Add a level". */
export function addWords(part: Part): string {
  const item = lowered(itemOf(part));
  return `Add ${/^[aeiou]/i.test(item) ? "an" : "a"} ${item}`;
}

/** Such as "Bonuses › hold › Special 2". */
export function placeWords(part: Part): string {
  const steps = [...ancestors(part).toReversed(), part].slice(1);
  const isCounted = (index: number): boolean => {
    const [list, item] = [steps[index], steps[index + 1]];
    return typeof item?.key === "number" && list?.hints.item !== undefined && !isPerReel(list);
  };
  return steps
    .filter(({ key }, index) => key !== "kind" && !isCounted(index))
    .map(stepWords)
    .join(" › ");
}

function stepWords(part: Part): string {
  const { parent, key } = part;
  if (typeof key === "string" || !parent) return parent?.schema.properties ? titleOf(part) : String(key);
  const isStop = parent.parent && isPerReel(parent.parent);
  return `${isPerReel(parent) ? "Reel" : isStop ? "Stop" : itemOf(parent)} ${key + 1}`;
}

/** `path` is the place as the maths wrote it, for those who read the JSON. */
export function plainly({ message, place }: Refusal, file: GameFile): { words: string; path: string } {
  const keys = (place ?? []).map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  const path = keys.join("").slice(1);
  const start = path ? message.indexOf(`${path}: `) : -1;
  const problem = start < 0 ? message : message.slice(start + path.length + 2);
  const part = partAt(file, place ?? []);
  const words = problem.replace(KEY, (_, quoted?: string, given?: string, isOff?: string) => {
    return `“${titleFor(quoted ?? given ?? "", part)}”${isOff ? " off" : ""}`;
  });
  return start < 0 ? { words, path: "" } : { words: `${placeWords(part)}: ${words}`, path };
}

/** A key means the nearest of that name. The maths quotes kinds in the same way. */
function titleFor(key: string, near: Part): string {
  if (near.value === key && near.parent?.hints.title) return near.parent.hints.title;
  const schemas = [...[near, ...ancestors(near)].map(({ schema }) => schema), ...everySchema(GAME_SCHEMA)];
  const titles = schemas.map(
    (schema) => resolved(propertiesOf(schema)[key] ?? {}, undefined)["x-form"]?.title,
  );
  return titles.find(Boolean) ?? spelt(key);
}

function everySchema(schema: unknown): Schema[] {
  return isBranch(schema) ? [schema, ...Object.values(schema).flatMap(everySchema)] : [];
}
