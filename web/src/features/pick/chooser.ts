/** Which chests are chosen. Each lies under a DOM button, so that any player can open it. */

import { cycle } from "../../shared/cycle";
import type { Stage } from "../../stage/stage";
import { chestBoxes } from "./floor";
import { say } from "./messages";

export class Chooser {
  /** In the order picked. A quick player may be ahead of the show. */
  private readonly chosen: number[] = [];
  private taken = 0;
  private readonly buttons = new Map<number, HTMLButtonElement>();
  private onChange: () => void = () => {};

  constructor(
    private readonly stage: Stage,
    private readonly count: number,
    private readonly picks: number,
  ) {}

  private get free(): number[] {
    return [...Array(this.count).keys()].filter((chest) => !this.chosen.includes(chest));
  }

  isHovered(chest: number): boolean {
    return this.buttons.get(chest)?.matches(":hover") ?? false;
  }

  /** Lays the buttons on the chests, or takes them away if nobody is to choose. */
  refresh(): void {
    const { unattended, layout, viewport } = this.stage;
    if (unattended || this.chosen.length >= this.picks) {
      this.removeButtons();
      this.onChange();
      return;
    }
    if (this.buttons.size === 0) {
      for (const chest of this.free) this.addButton(chest);
      this.focusFirst();
    }
    const boxes = chestBoxes(layout, this.count);
    for (const [chest, { style }] of this.buttons) {
      const { x, y, width, height } = cycle(boxes, chest);
      const [left, top, across, down] = [x, y, width, height].map((length) => `${length / viewport.ratio}px`);
      Object.assign(style, { left, top, width: across, height: down });
    }
  }

  /** The next chest to open, once it has been chosen. */
  async next(): Promise<number> {
    const turn = this.taken++;
    while (this.chosen.length <= turn) {
      const { free, stage } = this;
      if (stage.unattended) this.choose(cycle(free, Math.floor(stage.random() * free.length)));
      else
        await new Promise<void>((resolve) => {
          this.onChange = resolve;
        });
    }
    return cycle(this.chosen, turn);
  }

  private addButton(chest: number): void {
    const { host, wake } = this.stage.theatre;
    const button = document.createElement("button");
    button.type = "button";
    button.ariaLabel = say("button", { number: chest + 1 });
    button.style.cssText =
      "position:absolute;margin:0;padding:0;min-width:0;min-height:0;border:0;border-radius:12%;" +
      "background:none;box-shadow:none;cursor:pointer";
    button.addEventListener("click", (event) => {
      // A click anywhere else on the stage skips.
      event.stopPropagation();
      const hadFocus = document.activeElement === button;
      this.choose(chest);
      if (hadFocus) this.focusFirst();
    });
    for (const type of ["pointerenter", "pointerleave"]) button.addEventListener(type, wake);
    this.buttons.set(chest, button);
    host.append(button);
  }

  private choose(chest: number): void {
    this.chosen.push(chest);
    this.buttons.get(chest)?.remove();
    this.buttons.delete(chest);
    if (this.chosen.length >= this.picks) this.removeButtons();
    this.onChange();
  }

  private focusFirst(): void {
    const [first] = this.buttons.values();
    first?.focus({ preventScroll: true });
  }

  private removeButtons(): void {
    for (const button of this.buttons.values()) button.remove();
    this.buttons.clear();
  }
}
