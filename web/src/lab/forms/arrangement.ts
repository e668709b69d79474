/** Which of an object's keys its form has, in what order, and under what names. */
import { addingKey, reshaping } from "../changes/entries";
import { applies, isPerReel, type Part, properties, schemaIn } from "../schema/parts";
import { kindsOf, typesOf } from "../schema/schema";
import { itemOf, lowered, spelt, titleOf } from "../schema/words";
import type { Addition } from "./edit-buttons";

/** Makes a field's label from its title. */
export type Naming = (title: string) => string;

export const asItIs: Naming = (title) => title;

export function under(owner: string): Naming {
  return (title) => `${owner} ${lowered(title)}`;
}

/** Less its kind, which is chosen once, and the keys that another's control edits. The usual ones come first. */
export function editable(part: Part, usual: string[]): Part[] {
  const all = properties(part);
  const kinds = part.parent ? kindsOf(schemaIn(part.parent, part.key)).flatMap(Object.keys) : [];
  const covered = [...kinds, ...all.flatMap(({ hints }) => hints.companions ?? [])];
  const rank = ({ key }: Part): number => (usual.includes(`${key}`) ? usual.indexOf(`${key}`) : usual.length);
  return all
    .filter((each) => !covered.includes(`${each.key}`) && each.schema.const === undefined)
    .filter((each) => each.value !== undefined || applies(each))
    .sort((a, b) => rank(a) - rank(b));
}

/** Such as "Special 2", "hold" or "Meter". */
export function nameOf(part: Part): string {
  const { parent, key } = part;
  if (!parent || parent.schema.properties) return titleOf(part);
  return typeof key === "number" ? `${isPerReel(parent) ? "Reel" : itemOf(parent)} ${key + 1}` : key;
}

export function additionOf(part: Part): Addition {
  return { title: titleOf(part), help: part.hints.help, path: part.path, rework: addingKey(part.path) };
}

export function otherShapes(part: Part): (Addition & { shape: string })[] {
  const { path, hints, schema, type } = part;
  return typesOf(schema)
    .filter((other) => other !== type)
    .map((other) => {
      const shape = hints.shapes?.[other] ?? spelt(other);
      return { title: `${titleOf(part)}: ${lowered(shape)}`, shape, path, rework: reshaping(path, other) };
    });
}
