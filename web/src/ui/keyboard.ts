/** Keys that work anywhere on the main screen. */
import type { Player } from "../player/player";
import { isFree } from "../player/state";
import { pressSpin } from "./actions";

export const KEYS = "Space spins, and skips ahead. ↑ and ↓ change the bet. T is turbo, and M is mute.";

export function listenToKeys(player: Player, controls: HTMLElement): void {
  const { store, cabinet, attract } = player;
  const stepBet = (direction: 1 | -1) => {
    if (isFree(store.state)) cabinet.stepBet(direction);
  };
  const commands = new Map([
    [" ", () => pressSpin(player)],
    ["arrowup", () => stepBet(1)],
    ["arrowdown", () => stepBet(-1)],
    ["t", () => cabinet.toggleTurbo()],
    ["m", () => cabinet.setMuted(!store.state.muted)],
  ]);

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    const command = attract.isRunning ? () => attract.handOver() : commands.get(event.key.toLowerCase());
    if (!command || (!attract.isRunning && belongsToFocus(event))) return;
    event.preventDefault();
    if (!event.repeat) command();
  });

  // A button pressed with the pointer lets go of the focus, or the next Space would press it again.
  controls.addEventListener(
    "click",
    ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    },
    { capture: true },
  );
}

function belongsToFocus({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return key !== " ";
  return key === " " && target instanceof HTMLButtonElement && !target.disabled;
}
