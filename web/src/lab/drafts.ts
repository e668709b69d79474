/** The named drafts. One is in hand and is stored as it changes. Nothing but Delete ever takes one away. */
import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { catalogue } from "../protocol/catalogue";
import { Draft, historyOf, type Snapshot, unedited, type Version } from "./draft";
import {
  deleteDraft,
  isReadable,
  newKey,
  readBookmark,
  readDraft,
  type StoredDraft,
  storedKeys,
  writeBookmark,
  writeDraft,
} from "./draft-store";
import { titleIn } from "./game-file";
import type { History } from "./history";
import { Notices } from "./notices";

/** A draft that this tab has had in hand. It keeps its undo steps, and outlasts a failure of storage. */
interface Opened {
  key: string;
  history: History<Version>;
  latest: StoredDraft;
  /** Its text in storage when this tab last read or wrote it. Any other is another tab's work. */
  storedText: string | null;
  /** The id of the shipped game that it still is. Such a draft is not worth storing or listing. */
  shippedAs?: string;
}

export interface Listed extends StoredDraft {
  key: string;
}

/** Of a draft, as of a game. */
export const LONGEST_NAME = 200;

const NOT_STORED =
  "This draft will not survive a reload: storage is blocked or full. Download the game file, or delete a draft.";

export class Drafts {
  readonly draft: Draft;
  /** Apart from the other notices, which the next edit clears. */
  readonly notices = new Notices();
  private readonly opened = new Set<Opened>();
  private readonly inHand: Signal<Opened>;
  /** Rises whenever the list may have changed. */
  private readonly revision = signal(0);
  private isStorageFailing = false;

  /** Starts where this tab left off, or else on the latest draft, or else on the site's first game. */
  constructor() {
    this.inHand = signal(this.found(readBookmark()) ?? this.latestOrFirst());
    this.draft = new Draft(this.inHand.value.history);
    effect(() => {
      const { snapshot } = this.draft;
      untracked(() => this.keep(snapshot));
    });
    if (this.unreadable.length) {
      this.notices.showError(`A stored draft cannot be opened. ${this.unreadable[0]?.problem}`);
    }
  }

  get current(): Listed {
    this.revision.value;
    return { ...this.inHand.value.latest, key: this.inHand.value.key };
  }

  /** The latest edit first. */
  get list(): Listed[] {
    this.revision.value;
    const ours = [...this.opened].filter((each) => !each.shippedAs && !isOvertaken(each));
    const stored = storedKeys().map((key) => [key, readDraft(key)] as const);
    const byKey = new Map([...stored, ...ours.map(({ key, latest }) => [key, latest] as const)]);
    return [...byKey]
      .flatMap(([key, draft]) => (isReadable(draft) ? [{ ...draft, key }] : []))
      .sort((a, b) => b.editedAt - a.editedAt);
  }

  get unreadable(): { key: string; problem: string }[] {
    this.revision.value;
    return storedKeys().flatMap((key) => {
      const draft = readDraft(key);
      return draft && !isReadable(draft) ? [{ key, ...draft }] : [];
    });
  }

  /** After another tab has changed the storage. */
  refresh(): void {
    this.revision.value++;
  }

  /** Starts a draft of this game, unless there is one that has not been edited. */
  open(text: string): void {
    const twin = this.list.find((each) => each.text === text && each.start === text);
    this.takeUp(this.found(twin?.key) ?? this.fresh(text));
  }

  resume(key: string): void {
    this.takeUp(this.found(key) ?? this.inHand.value);
  }

  /** Goes on in a copy of the draft in hand. */
  copy(): void {
    const { latest } = this.inHand.value;
    this.takeUp(this.added({ ...latest, name: this.unusedName(latest.name), editedAt: Date.now() }));
  }

  /** Names the draft in hand. */
  rename(name: string): void {
    if (name && name !== this.current.name) this.store({ name: this.unusedName(name, this.current.key) });
  }

  delete(key: string): void {
    deleteDraft(key);
    for (const each of this.opened) if (each.key === key) this.opened.delete(each);
    if (key === this.current.key) this.takeUp(this.latestOrFirst());
    // There may now be room.
    else if (this.isStorageFailing) this.write(this.inHand.value);
    this.refresh();
  }

  private takeUp(next: Opened): void {
    batch(() => {
      this.inHand.value = next;
      this.draft.history = next.history;
      this.write(next);
    });
  }

  private latestOrFirst(): Opened {
    return this.found(this.list[0]?.key) ?? this.fresh(catalogue.games[0]?.text ?? "");
  }

  /** By a draft's key or a shipped game's id. */
  private found(key: string | null | undefined): Opened | undefined {
    const shipped = catalogue.games.find(({ id }) => id === key);
    if (shipped || !key) return shipped && this.fresh(shipped.text);
    const here = [...this.opened].find((each) => each.key === key);
    const stored = readDraft(key);
    if (!isReadable(stored) || stored.text === here?.storedText) return here;
    if (here) this.opened.delete(here);
    return this.added(stored, { key, storedText: stored.text });
  }

  private fresh(text: string): Opened {
    const shippedAs = catalogue.games.find((game) => game.text === text)?.id;
    const draft = { ...unedited(text), name: this.unusedName(titleIn(text)), editedAt: Date.now() };
    return this.added(draft, { shippedAs });
  }

  private added(latest: StoredDraft, details: Partial<Opened> = {}): Opened {
    const opened = { key: newKey(), history: historyOf(latest), latest, storedText: null, ...details };
    this.opened.add(opened);
    return opened;
  }

  private unusedName(wanted: string, ownKey?: string): string {
    const taken = new Set(this.list.filter(({ key }) => key !== ownKey).map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${unnumbered(wanted)} (${number})`;
    return name;
  }

  private keep(snapshot: Snapshot): void {
    const { key, latest } = this.inHand.value;
    const isEdited = snapshot.text !== latest.text;
    // A tab that is only looked at stores nothing, but the verdict on its own edit follows that edit.
    const isJudged = snapshot.good !== latest.good && !isOvertaken(this.inHand.value);
    if (!isEdited && !isJudged) return;
    const [title, wasTitled] = [titleIn(snapshot.good), titleIn(latest.good)];
    const followsTitle = title !== wasTitled && unnumbered(latest.name) === unnumbered(wasTitled);
    this.store({
      ...snapshot,
      ...(isEdited && { editedAt: Date.now() }),
      ...(followsTitle && { name: this.unusedName(title, key) }),
    });
  }

  private store(changes: Partial<StoredDraft>): void {
    const opened = this.inHand.value;
    const stored = readDraft(opened.key);
    // Another tab may have renamed it.
    opened.latest = { ...opened.latest, ...(isReadable(stored) && { name: stored.name }), ...changes };
    if (isOvertaken(opened)) this.branch(opened);
    opened.shippedAs = undefined;
    this.write(opened);
  }

  private branch(opened: Opened): void {
    const name = this.unusedName(opened.latest.name);
    Object.assign(opened, { key: newKey(), storedText: null, latest: { ...opened.latest, name } });
    this.notices.show({ text: `Another tab has changed this draft, so yours goes on as “${name}”.` });
  }

  private write(opened: Opened): void {
    try {
      if (!opened.shippedAs && !isOvertaken(opened)) {
        writeDraft(opened.key, opened.latest);
        opened.storedText = opened.latest.text;
      }
      writeBookmark(opened.shippedAs ?? opened.key);
      if (this.isStorageFailing) this.notices.dismiss();
      this.isStorageFailing = false;
    } catch {
      if (!this.isStorageFailing) this.notices.showError(NOT_STORED);
      this.isStorageFailing = true;
    }
    this.refresh();
  }
}

/** Another tab has stored its own edit of this draft. */
function isOvertaken({ key, storedText }: Opened): boolean {
  const stored = readDraft(key);
  return stored !== null && !(isReadable(stored) && stored.text === storedText);
}

function unnumbered(name: string): string {
  return name.replace(/ \(\d+\)$/, "");
}
