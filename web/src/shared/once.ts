import { effect } from "@preact/signals";

/** Acts the first time that a condition on signals still holds after the work that made it true. */
export function once(holds: () => boolean, act: () => void): void {
  let isDone = false;
  const stopWatching = effect(() => {
    if (!holds()) return;
    // It may hold for only an instant, as when the stage is idle between one task and the next in line.
    setTimeout(() => {
      if (isDone || !holds()) return;
      isDone = true;
      stopWatching();
      act();
    });
  });
}
