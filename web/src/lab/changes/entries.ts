/** Adding, removing, renaming and reshaping any part of a game file, as the schema describes it. */
import { copyOf, inOrder, isBranch, type Path, setAt, UnusableEntry, withKeyRenamed } from "../game-file";
import {
  child,
  children,
  childWith,
  everyPart,
  isPerReel,
  keysOf,
  meets,
  type Part,
  partAt,
  rootOf,
  schemaIn,
} from "../schema/parts";
import { type JsonType, kindsOf, type Offer } from "../schema/schema";
import { itemOf, lowered, spelt } from "../schema/words";
import { mentions, prune } from "./pruning";
import { complete, startOf } from "./starts";
import { editStrips, fixStrips, reelSets } from "./strips";
import { addSymbol } from "./symbols";
import { freeName, heightsOf, type Rework, type Work } from "./work";

/** The ready-made entries of a list or a table: those of its hint, or else one of each kind. */
export function offersOf(part: Part): Offer[] {
  const key = part.type === "array" ? 0 : "";
  const ofKind = (kind: Record<string, unknown>): Offer => {
    const {
      title = spelt(Object.values(kind).join(" ")),
      help,
      name,
      start,
    } = childWith(part, key, kind).hints;
    return { title, help, name, start: { ...kind, ...(start as object) } };
  };
  const offers = part.hints.offers ?? kindsOf(schemaIn(part, key)).map(ofKind);
  return offers.filter(({ when }) => !part.parent || meets(part.parent, when));
}

export function addingKey(path: Path): Rework {
  return (work) => {
    const part = partAt(work.file, path);
    if (part.value !== undefined) return;
    if (part.hints.control === "stop weights" && path.length === 1) fixStrips(work.file, work.strips);
    setAt(work.file, path, startOf(work, part));
  };
}

export function addingEntry(path: Path, offer?: Offer): Rework {
  return (work) => {
    const part = partAt<object>(work.file, path);
    if (offer && part.hints.defines === "symbol") return void addSymbol(work, offer);
    const isList = part.type === "array";
    const key = isList ? children(part).length : freeName(offer?.name ?? lowered(itemOf(part)), part.value);
    const entry = startOf(work, child(part, key), offer?.start);
    if (isList && !part.value) setAt(work.file, path, []);
    setAt(work.file, [...path, key], entry);
  };
}

/** An entry for this symbol, bonus or count. It copies the last, and a table that is new starts with it alone. */
export function addingRow(path: Path, key: string): Rework {
  return (work) => {
    const part = partAt(work.file, path);
    const last = children(part).at(-1)?.value;
    setAt(work.file, [...path, key], last === undefined ? startOf(work, child(part, key)) : copyOf(last));
  };
}

/** The part is as the user saw it, so that a second press cannot remove what has moved into its place. */
export function removingPart({ path, value, hints }: Part): Rework {
  const seen = JSON.stringify(value);
  return (work) => {
    const part = partAt(work.file, path);
    if (typeof part.key === "number" && JSON.stringify(part.value) !== seen) return;
    const [kind, name] = [part.parent?.hints.defines, String(part.key)];
    work.isRemoval = true;
    if (kind === "symbol") takeOffStrips(work, name);
    if (kind) return prune(work, mentions(kind, name));
    const weights = hints.control === "strips" ? ["reel_weights"] : [];
    for (const key of [part.key, ...(hints.companions ?? []), ...weights]) {
      setAt(work.file, [...path.slice(0, -1), key], undefined);
    }
  };
}

function takeOffStrips({ file, strips }: Work, symbol: string): void {
  for (const set of reelSets(file, strips).filter(({ isLaidOut }) => !isLaidOut)) {
    editStrips(file, set, (stops) => stops.filter((stop) => stop.symbol !== symbol));
  }
}

/** Where the table defines the name, every mention of it follows. */
export function renaming(path: Path, name: string): Rework {
  return ({ file }) => {
    const { parent, key } = partAt(file, path);
    const [from, kind] = [String(key), parent?.hints.defines];
    if (!parent || !isBranch(parent.value) || name === from) return;
    if (!name) throw new UnusableEntry("It cannot be blank.");
    if (Object.hasOwn(parent.value, name)) throw new UnusableEntry(`There is already a “${name}”.`);
    const parts = kind ? everyPart(rootOf(file)).filter(mentions(kind, from)) : [child(parent, from)];
    // The innermost go first, while the paths to them still hold.
    for (const each of parts.toReversed()) {
      const table = each.parent;
      if (!table || (kind && each.hints.names === kind && each.value === from)) setAt(file, each.path, name);
      else setAt(file, table.path, withKeyRenamed(table.value as object, from, name));
    }
  };
}

/** Its object then gains or loses the keys that depend on it. */
export function setting(path: Path, value: unknown): Rework {
  return (work) => {
    setAt(work.file, path, value);
    work.isRemoval = value === false;
    complete(work, partAt(work.file, path.slice(0, -1)));
  };
}

/** From one for all reels to one for each, from a number to a table, and back. */
export function reshaping(path: Path, type: JsonType): Rework {
  return (work) => {
    const part = partAt<unknown[]>(work.file, path);
    const { per, startAs } = part.hints;
    if (type === part.type) return;
    if (isPerReel(part)) setAt(work.file, path, part.value?.[0]);
    else if (per && type === "array")
      setAt(
        work.file,
        path,
        heightsOf(work).map(() => copyOf(part.value)),
      );
    else
      setAt(
        work.file,
        path,
        startAs?.[type] ? startOf(work, part, startAs[type]) : simplest(work, part, type),
      );
    complete(work, partAt(work.file, path.slice(0, -1)));
  };
}

/** A table by count becomes its first entry. */
function simplest(work: Work, part: Part, type: JsonType): unknown {
  const first = keysOf(part) === "count" ? children(part)[0]?.value : undefined;
  return first ?? startOf(work, { ...part, type, value: undefined });
}

/** The object takes these keys in place of those of its other variants. */
export function choosingVariant(path: Path, keys: string[]): Rework {
  return (work) => {
    const part = partAt(work.file, path);
    const entries = keys.map((key): [string, unknown] => [
      key,
      child(part, key).value ?? startOf(work, child(part, key)),
    ]);
    const varying = part.hints.variants?.flatMap((variant) => variant.keys) ?? [];
    const kept = Object.entries(part.value ?? {}).filter(([key]) => !varying.includes(key));
    setAt(work.file, path, inOrder([...entries, ...kept]));
  };
}
