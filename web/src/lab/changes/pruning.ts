/** Taking something out of a game file, with all that cannot do without it. */
import { isBranch, UnusableEntry } from "../game-file";
import { children, isNeeded, isPerReel, keysOf, type Part, rootOf } from "../schema/parts";
import type { Named } from "../schema/schema";
import { lowered, placeWords } from "../schema/words";
import type { Work } from "./work";

export type Doomed = (part: Part) => boolean;

/** It is that name, or stands under it. */
export function mentions(kind: Named, name: string): Doomed {
  return ({ hints, value, key, parent }) =>
    (hints.names === kind && value === name) || (key === name && parent !== null && keysOf(parent) === kind);
}

/** Removes each doomed part, then whatever needed one, and then whatever named something that went. */
export function prune(work: Work, isDoomed: Doomed): void {
  const lost: Part[] = [];
  const outlasts = (part: Part): boolean => {
    if (isDoomed(part)) return false;
    const gone = children(part).filter((each) => !outlasts(each));
    if (gone.length === 0 || !isBranch(part.value)) return true;
    const least = (part.type === "array" ? part.schema.minItems : part.schema.minProperties) ?? 0;
    const isTooFew = Object.keys(part.value).length - gone.length < least;
    const vital = gone.find((each) => isPerReel(part) || isTooFew || isNeeded(each));
    if (vital && !part.parent) throw new UnusableEntry(`The game needs its ${lowered(placeWords(vital))}.`);
    if (vital) return false;
    for (const { key } of gone.toReversed()) {
      if (Array.isArray(part.value)) part.value.splice(Number(key), 1);
      else delete part.value[key];
    }
    lost.push(...gone);
    return true;
  };
  outlasts(rootOf(work.file));
  work.isRemoval = true;
  for (const part of lost) {
    if (!isDoomed(part) && part.path[0] !== "pays") noteLoss(work, part);
    const kind = part.parent?.hints.defines;
    if (kind) prune(work, mentions(kind, String(part.key)));
  }
}

export function noteLoss({ notes }: Work, part: Part): void {
  notes.push(`Also removed: ${placeWords(part)}.`);
}
