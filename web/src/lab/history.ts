/** Undo and redo. */

const MOST_STEPS = 200;

export class History<Step> {
  private past: Step[] = [];
  private future: Step[] = [];
  private openKey: string | null = null;

  constructor(public now: Step) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /**
   * Keystrokes in one field share a key. Each replaces the last and starts from where the first did,
   * so typing 12 is one step, and never passes through 1.
   */
  add(next: (from: Step) => Step, key: string | null = null): void {
    const isRetyped = key !== null && key === this.openKey;
    const from = (isRetyped && this.past.at(-1)) || this.now;
    this.now = next(from);
    if (!isRetyped) this.past = [...this.past, from].slice(-MOST_STEPS);
    this.future = [];
    this.openKey = key;
  }

  /** The next edit is a step of its own, whatever its key. */
  close(): void {
    this.openKey = null;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(source: Step[], target: Step[]): void {
    const step = source.pop();
    if (step === undefined) return;
    target.push(this.now);
    this.now = step;
    this.close();
  }
}
