/** Keys that work anywhere on the main screen. */
import type { Player } from "../player/player";

type Parts = Pick<Player, "director" | "controls" | "cabinet" | "attract">;

const COMMANDS = new Map<string, (parts: Parts) => void>([
  [" ", ({ controls }) => controls.spin()],
  ["arrowup", ({ controls }) => controls.stepBet(1)],
  ["arrowdown", ({ controls }) => controls.stepBet(-1)],
  ["t", ({ cabinet }) => cabinet.toggleTurbo()],
  ["m", ({ cabinet }) => cabinet.toggleMute()],
]);

export function obeyKey(event: KeyboardEvent, parts: Parts): void {
  const { director, attract } = parts;
  if (event.ctrlKey || event.metaKey || event.altKey || director.dialog.value) return;
  const command = director.kind.value === "attract" ? () => attract.handOver() : commandFor(event);
  if (!command) return;
  event.preventDefault();
  if (!event.repeat) command(parts);
}

/** A button pressed with the pointer lets go of the focus, or the next Space would press it again. */
export function releaseFocus({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
}

function commandFor(event: KeyboardEvent): ((parts: Parts) => void) | undefined {
  return belongsToFocus(event) ? undefined : COMMANDS.get(event.key.toLowerCase());
}

function belongsToFocus({ key, target }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return key !== " ";
  return key === " " && target instanceof HTMLButtonElement && !target.disabled;
}
