/** The name of the skin that each draft wears. The player in the frame keeps the skins themselves. */
import { computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { storedKeys } from "./draft-store";
import type { Drafts } from "./drafts";

const KEY = "py-maths:lab-skins";
const STORED = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string()));

type Names = Record<string, string | undefined>;

export class DraftSkins {
  /** By a draft's key. */
  private readonly names = signal<Names>(readNames() ?? {});
  /** Of the draft in hand. */
  readonly worn = computed(() => this.names.value[this.drafts.current.key]);

  constructor(private readonly drafts: Drafts) {
    this.passOnToCopies();
  }

  /** After another tab has changed the storage. */
  refresh(): void {
    this.names.value = { ...readNames() };
  }

  put(key: string, name: string | undefined): void {
    const { drafts } = this;
    // A shipped game becomes a draft only when it changes, and a skin is such a change.
    const isUnlisted = key === drafts.current.key && !drafts.list.some((draft) => draft.key === key);
    if (isUnlisted && name !== undefined) drafts.copy();
    this.store({ ...this.names.value, [isUnlisted ? drafts.current.key : key]: name });
  }

  /** In every draft that wears it. */
  rename(old: string, name: string): void {
    const entries = Object.entries(this.names.value).map(([key, worn]) => [key, worn === old ? name : worn]);
    this.store(Object.fromEntries(entries));
  }

  private store(names: Names): void {
    this.names.value = names;
    try {
      const lasting = storedKeys().map((each) => [each, names[each]]);
      localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(lasting)));
    } catch {
      // The drafts say so when storage fails.
    }
  }

  /** A copy, or the branch that a second tab makes, goes on in the same skin. */
  private passOnToCopies(): void {
    const { drafts } = this;
    const inHand = () => ({ ...drafts.current, history: drafts.draft.history, keys: storedKeys() });
    let before = inHand();
    effect(() => {
      const [last, now] = [before, inHand()];
      before = now;
      const isNew = now.key !== last.key && !last.keys.includes(now.key) && now.keys.includes(now.key);
      const isSameGame = now.history === last.history || now.text === last.text;
      const name = this.names.peek()[last.key];
      if (isNew && isSameGame && name !== undefined) untracked(() => this.put(now.key, name));
    });
  }
}

function readNames(): Names | null {
  try {
    return v.parse(STORED, localStorage.getItem(KEY));
  } catch {
    return null;
  }
}
