/** An `EventTarget` whose events are typed. A listener that throws stops neither the rest nor the sender. */
export class Emitter<Events> {
  private readonly target = new EventTarget();

  /** Gives the function that stops listening. */
  on<Type extends keyof Events & string>(type: Type, listener: (detail: Events[Type]) => void): () => void {
    const hear = (event: Event): void => void listener((event as CustomEvent<Events[Type]>).detail);
    this.target.addEventListener(type, hear);
    return () => this.target.removeEventListener(type, hear);
  }

  emit<Type extends keyof Events & string>(type: Type, detail: Events[Type]): void {
    this.target.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
