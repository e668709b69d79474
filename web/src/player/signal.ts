/** A list of listeners. One that throws is reported, and stops neither the rest nor the game. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Gives the function that stops listening. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
    };
  }

  emit(value: Value): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}
