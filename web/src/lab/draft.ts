/** The game file in hand, and the edits that can be made to it. Each can be undone. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Change, changed } from "./game-file";
import { History } from "./history";
import { shippedView } from "./shipped";

export interface Version {
  text: string;
  /** The game that the edits started from. */
  start: string;
  /** It is known to have a game file's shape, so the forms can show it, though a value in it may be wrong. */
  fitsForms: Signal<boolean>;
}

const JSON_EDITOR = "JSON";

export class Draft {
  readonly history: History<Version>;
  readonly version: ReadonlySignal<Version>;
  readonly isTouched = computed(() => this.history.canUndo.value || this.history.canRedo.value);

  constructor(text: string, start: string) {
    this.history = new History(versionOf(text, start));
    this.version = this.history.now;
  }

  get isJsonBeingTyped(): boolean {
    return this.history.isOpen(JSON_EDITOR);
  }

  /** An edit in a form. Edits with one key are one step to undo. */
  change(change: Change, key?: string): void {
    this.history.add((version) => ({ ...version, text: changed(version.text, change) }), key);
  }

  /** An edit in the JSON editor. */
  type(text: string): void {
    this.history.add(({ start }) => ({ text, start, fitsForms: signal(false) }), JSON_EDITOR);
  }

  /** A text of this game that the maths has written or accepted. */
  revise(text: string): void {
    this.history.add(({ start }) => ({ text, start, fitsForms: signal(true) }));
  }

  /** Any other text. With `start`, changes are measured from that game. */
  replace(text: string, start = this.version.value.start): void {
    this.history.add(() => versionOf(text, start));
  }
}

function versionOf(text: string, start: string): Version {
  return { text, start, fitsForms: signal(shippedView(text) !== null) };
}
