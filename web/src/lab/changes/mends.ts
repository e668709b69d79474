/** What a change may do about a refusal that it caused elsewhere. The `mend` hints say. */
import { isWithin, type Path, setAt, type Trigger, valueAt, withKeyRenamed } from "../game-file";
import { ancestors, children, isNeeded, keysOf, type Part, partAt, properties } from "../schema/parts";
import { placeWords } from "../schema/words";
import { noteLoss } from "./pruning";
import { startOf } from "./starts";
import type { Work } from "./work";

/** Whether anything was done. `asked` is the place that the user changed, which is left as they want it. */
export function mend(work: Work, place: Path, asked: Path): boolean {
  const faulty = partAt(work.file, place);
  const bought =
    faulty.hints.names === "bonus" && partAt(work.file, ["bonuses", String(faulty.value), "trigger"]);
  const part =
    bought ||
    [faulty, ...ancestors(faulty)].find(({ hints }) => hints.mend === "drop" || hints.mend === "lower");
  const remedy = properties(faulty).find(({ hints, value }) => hints.mend === "add" && value === undefined);
  if (part?.hints.mend === "lower") return lower(work, part as Part<Trigger>);
  if (part && work.isRemoval && !isWithin(asked, part.path)) return drop(work, part);
  return remedy !== undefined && !isWithin(asked, remedy.path) && add(work, remedy);
}

function drop(work: Work, part: Part): boolean {
  const gone = isNeeded(part) && part.parent ? part.parent : part;
  setAt(work.file, gone.path, undefined);
  noteLoss(work, gone);
  return true;
}

function add(work: Work, part: Part): boolean {
  setAt(work.file, part.path, startOf(work, part));
  const value = valueAt(work.file, part.path);
  work.notes.push(`${placeWords(part)} is now ${value === false ? "off" : value}, or it would not end.`);
  return true;
}

/** A trigger that can no longer land asks for one fewer, and the tables that start at its count follow. */
function lower(work: Work, trigger: Part<Trigger>): boolean {
  const key = trigger.value?.reels === undefined ? "count" : "reels";
  const count = (trigger.value?.[key] ?? 0) - 1;
  if (count < 1 || !trigger.parent) return false;
  setAt(work.file, [...trigger.path, key], count);
  for (const table of children<object>(trigger.parent).filter(
    (each) => each.hints.fromTrigger && keysOf(each),
  )) {
    const lowest = Math.min(...children(table).map((entry) => Number(entry.key)));
    if (lowest > count)
      setAt(work.file, table.path, withKeyRenamed(table.value ?? {}, `${lowest}`, `${count}`));
  }
  const lead = `${placeWords(trigger)} now needs`;
  work.notes = [
    ...work.notes.filter((note) => !note.startsWith(lead)),
    `${lead} ${count}, so that it can land.`,
  ];
  return true;
}
