/** Changes that wait for the maths, made one at a time, each to the draft as it then stands. */
import { computed, signal } from "@preact/signals";
import { type GameFile, type Path, parseFile, UnusableEntry, valueAt } from "../game-file";
import type { Lab } from "../lab";
import { type Judge, type Reworked, reworked } from "./rework";
import type { Rework } from "./work";

export class Reworker {
  private readonly waiting = signal<string[]>([]);
  readonly isBusy = computed(() => this.waiting.value.length > 0);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly lab: Lab) {}

  /** Whether it was made. A refusal is shown. The same `action` on the same place, while it waits, is a double tap. */
  ask(action: string, place: Path, rework: Rework): Promise<boolean> {
    const hasOwner = (file: GameFile): boolean => valueAt(file, place.slice(0, -1)) !== undefined;
    const hadOwner = hasOwner(parseFile(this.lab.draft.version.value.text));
    const ifStillThere: Rework = (work) => {
      if (hadOwner && !hasOwner(work.file))
        throw new UnusableEntry("That was being renamed or removed. Try again.");
      rework(work);
    };
    return this.enqueue(`${action} ${place}`, (text, judge) =>
      reworked(text, this.lab.pricing.view.value?.reels ?? [], ifStillThere, place, judge),
    );
  }

  /** For a change that the maths makes, given the draft's text. */
  askMaths(action: string, change: (text: string) => Promise<Reworked>): Promise<boolean> {
    return this.enqueue(action, async (text, judge) => {
      const { text: changed, notes } = await change(text);
      return reworked(changed, [], (work) => work.notes.push(...notes), [], judge);
    });
  }

  private enqueue(key: string, change: (text: string, judge: Judge) => Promise<Reworked>): Promise<boolean> {
    const { draft, lanes, notices, pricing } = this.lab;
    if (this.waiting.value.includes(key)) return Promise.resolve(false);
    this.waiting.value = [...this.waiting.value, key];
    const { history } = draft;
    let wasMade = false;
    const make = async (): Promise<void> => {
      await pricing.judged();
      if (draft.history !== history) return;
      const before = draft.version.value;
      // A draft that has a fault already may need several changes to mend it.
      const judge: Judge = async (game) => before.isValid.value && lanes.quick.call("describe", { game });
      const { text, notes } = await change(before.text, judge).catch(explain);
      if (draft.version.value !== before) return make();
      if (text !== before.text) draft.revise(text);
      if (notes.length > 0) notices.show({ text: notes.join(" ") });
      wasMade = true;
    };
    const done = this.queue.then(() => notices.attempt(make));
    this.queue = done;
    return done.then(() => {
      this.waiting.value = this.waiting.value.filter((each) => each !== key);
      return wasMade;
    });
  }
}

function explain(error: unknown): never {
  throw error instanceof UnusableEntry ? new Error(`Nothing was changed. ${error.message}`) : error;
}
