/** Preact puts off its work to a microtask. It is queued here instead, so that it can also be done at once. */
import { options } from "preact";

const pending = new Set<() => void>();

export function renderNow(): void {
  for (const work of pending) {
    pending.delete(work);
    work();
  }
}

function schedule(work: () => void): void {
  pending.add(work);
  queueMicrotask(renderNow);
}

// The first is for components; the second for text that is bound to a signal, and for effects.
options.debounceRendering = schedule;
options.requestAnimationFrame = schedule;
