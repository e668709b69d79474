/** The chests of a pick bonus, each under a DOM button so that any player can open it. */

import { type Box, centreOf, inset, type Pen, stamp } from "../shared/canvas/pen";
import { inscribe, SHINING } from "../skins/art/lettering";
import { GOLD } from "../skins/art/pigments";
import { chest, vault } from "../skins/art/props";
import type { Stage } from "./stage";

export interface Chest {
  button: HTMLButtonElement;
  prize: number | null;
  /** Shown at the end, though the player did not pick it. */
  missed: boolean;
  scale: number;
  tilt: number;
}

export class PickBoxes {
  readonly chests: Chest[];
  opacity = 0;
  /** In the order picked. A quick player may be ahead of the show. */
  private readonly chosen: Chest[] = [];
  private shown = 0;
  private onChoice: () => void = () => {};

  constructor(
    private readonly stage: Stage,
    count: number,
    private readonly picks: number,
  ) {
    this.chests = Array.from({ length: count }, (_, index) => this.makeChest(index));
  }

  get picked(): number[] {
    return this.chosen.flatMap(({ prize }) => (prize === null ? [] : [prize]));
  }

  private get free(): Chest[] {
    return this.chests.filter((each) => !this.chosen.includes(each));
  }

  private makeChest(index: number): Chest {
    const button = document.createElement("button");
    const made = { button, prize: null, missed: false, scale: 1, tilt: 0 };
    button.type = "button";
    button.ariaLabel = `Open box ${index + 1}`;
    button.style.cssText =
      "position:absolute;margin:0;padding:0;min-width:0;min-height:0;border:0;border-radius:12%;" +
      "background:none;box-shadow:none;cursor:pointer";
    button.addEventListener("click", (event) => {
      // A click anywhere else on the stage skips.
      event.stopPropagation();
      this.choose(made);
    });
    for (const type of ["pointerenter", "pointerleave"])
      button.addEventListener(type, this.stage.theatre.wake);
    return made;
  }

  private choose(choice: Chest): void {
    const hadFocus = document.activeElement === choice.button;
    this.chosen.push(choice);
    choice.button.remove();
    if (this.chosen.length >= this.picks) this.removeButtons();
    else if (hadFocus) this.free[0]?.button.focus({ preventScroll: true });
    this.onChoice();
  }

  private removeButtons(): void {
    for (const { button } of this.chests) button.remove();
  }

  /** Lays the buttons on the chests or takes them away, as the theatre now wants. */
  refresh(): void {
    const { autoPick, host, ratio } = this.stage.theatre;
    if (autoPick || this.chosen.length >= this.picks) {
      this.removeButtons();
      this.onChoice();
      return;
    }
    const absent = this.free.filter(({ button }) => !button.isConnected);
    host.append(...absent.map(({ button }) => button));
    absent[0]?.button.focus({ preventScroll: true });
    for (const each of this.chests) {
      const { x, y, width, height } = this.boxOf(each);
      const [left, top, across, down] = [x, y, width, height].map((length) => `${length / ratio}px`);
      Object.assign(each.button.style, { left, top, width: across, height: down });
    }
  }

  /** The next chest to open, once the player has chosen it. */
  async next(): Promise<Chest> {
    const index = this.shown++;
    for (;;) {
      const choice = this.chosen[index];
      if (choice) return choice;
      const any = this.free[Math.floor(Math.random() * this.free.length)];
      if (any && (this.stage.theatre.autoPick || this.stage.boxes !== this)) this.choose(any);
      else
        await new Promise<void>((resolve) => {
          this.onChoice = resolve;
        });
    }
  }

  close(): void {
    this.stage.boxes = null;
    this.removeButtons();
    this.onChoice();
  }

  /** The chests stand in whichever number of columns makes them largest. */
  boxOf(wanted: Chest): Box {
    const floor = inset(this.stage.layout.board, this.stage.layout.border * 0.5);
    const count = this.chests.length;
    const sideWith = (across: number): number =>
      Math.min(floor.width / across, floor.height / Math.ceil(count / across));
    let across = 1;
    for (let tried = 2; tried <= count; tried++) if (sideWith(tried) > sideWith(across)) across = tried;
    const side = Math.floor(sideWith(across));
    const index = this.chests.indexOf(wanted);
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const { x, y } = centreOf(floor);
    const pitch = Math.min(floor.width / across, side * 1.4);
    const left = x + ((index % across) - (inRow - 1) / 2) * pitch - side / 2;
    return { x: left, y: y + (row - Math.ceil(count / across) / 2) * side, width: side, height: side };
  }

  draw(pen: Pen): void {
    const { scenery, layout, money } = this.stage;
    const room = inset(layout.board, -layout.border * 0.3);
    pen.globalAlpha = this.opacity;
    stamp(
      pen,
      scenery.kept("vault", () => vault(room.width, room.height, scenery.look.palette)),
      centreOf(room),
    );
    for (const each of this.chests) {
      const box = this.boxOf(each);
      const { prize, missed, button } = each;
      const [centre, side, open] = [centreOf(box), box.width, prize !== null];
      const hovered = button.isConnected && button.matches(":hover");
      pen.save();
      pen.globalAlpha = this.opacity * (missed ? 0.4 : 1);
      if (hovered || (open && !missed)) stamp(pen, scenery.flare(GOLD), centre, (side * 1.5) / layout.symbol);
      pen.translate(Math.round(centre.x), Math.round(centre.y));
      pen.rotate(each.tilt);
      stamp(
        pen,
        scenery.kept(`chest ${side} ${open}`, () => chest(side, open)),
        { x: 0, y: 0 },
        each.scale,
      );
      pen.globalAlpha = this.opacity;
      const style = {
        size: side * (missed ? 0.2 : 0.29),
        maxWidth: side,
        colours: missed ? ["#b9b4c4"] : SHINING,
      };
      if (prize !== null) inscribe(pen, money(prize), { x: 0, y: side * 0.24 }, style);
      pen.restore();
    }
    pen.globalAlpha = 1;
  }
}
