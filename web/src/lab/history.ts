/** Undo and redo. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

const MOST_STEPS = 200;

interface Timeline<Step> {
  past: Step[];
  now: Step;
  /** The next to redo comes first. */
  future: Step[];
}

export class History<Step> {
  private readonly timeline: Signal<Timeline<Step>>;
  private openKey: string | null = null;
  readonly now: ReadonlySignal<Step> = computed(() => this.timeline.value.now);
  readonly canUndo = computed(() => this.timeline.value.past.length > 0);
  readonly canRedo = computed(() => this.timeline.value.future.length > 0);

  constructor(first: Step) {
    this.timeline = signal({ past: [], now: first, future: [] });
  }

  /**
   * Keystrokes in one field share a key. Each replaces the last and starts from where the first did,
   * so typing 12 is one step, and never passes through 1.
   */
  add(next: (from: Step) => Step, key: string | null = null): void {
    const { past, now } = this.timeline.value;
    const before = key !== null && this.isOpen(key) ? past : [...past, now].slice(-MOST_STEPS);
    const step = next(before.at(-1) ?? now);
    this.openKey = key;
    this.timeline.value = { past: before, now: step, future: [] };
  }

  /** Whether an edit with this key would join the latest step. */
  isOpen(key: string): boolean {
    return key === this.openKey;
  }

  /** The next edit is a step of its own, whatever its key. */
  close(): void {
    this.openKey = null;
  }

  undo(): void {
    const { past, now, future } = this.timeline.value;
    this.moveTo(past.slice(0, -1), past.at(-1), [now, ...future]);
  }

  redo(): void {
    const { past, now, future } = this.timeline.value;
    this.moveTo([...past, now], future[0], future.slice(1));
  }

  private moveTo(past: Step[], now: Step | undefined, future: Step[]): void {
    if (now === undefined) return;
    this.close();
    this.timeline.value = { past, now, future };
  }
}
