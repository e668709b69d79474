/** Performs the round unseen, a little ahead of the stage, so that each picture is painted before it is needed. */

import type { RoundEvent } from "../protocol/types";
import { paint, penOf } from "../shared/canvas/pen";
import { drawUnseen, gradually } from "../shared/canvas/sketch";
import { Performer } from "./performer";
import { render } from "./render";
import type { Repertoire } from "./repertoire";
import type { Stage } from "./stage";

/** In milliseconds at normal speed. A world takes a second or two to paint in slices. */
const HEAD_START = 4000;
const BETWEEN_LOOKS = 150;

const ignore = (): void => {};

export class Understudy {
  private readonly performer: Performer;
  private readonly pen = penOf(paint(1, 1, ignore));
  /** When it began each event that it has reached. */
  private readonly starts: number[] = [];
  /** The event that the lead is showing, and its clock's hand for tweens as that began. */
  private leadsCue: { index: number; reading: number };
  private isWorking = false;
  private isOver = false;

  constructor(
    private readonly lead: Stage,
    private readonly events: RoundEvent[],
    repertoire: Repertoire,
  ) {
    const speaker = { play: ignore, startMusic: ignore, stopMusic: ignore };
    const unseen = { speaker, onWin: ignore, wake: ignore, choices: undefined };
    this.performer = new Performer(
      { ...lead.theatre, ...unseen, speed: "normal", unattended: true },
      repertoire,
    );
    this.performer.openGame(lead.viewport);
    this.performer.setJackpots(lead.theatre.ladder);
    this.leadsCue = { index: 0, reading: lead.clock.read("tweens") };
    void this.unlessFaulty(this.perform());
  }

  /** Told as the lead begins each event. */
  follow(event: RoundEvent): void {
    this.leadsCue = { index: this.events.indexOf(event), reading: this.lead.clock.read("tweens") };
  }

  /** Called on each frame. It resolves once it has its head start, or at once if it is at work already. */
  async keepAhead(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    await this.unlessFaulty(this.work());
    this.isWorking = false;
  }

  /** Where the lead is, by the understudy's clock. A skip or a choice takes each of them a different time. */
  private get leadsTime(): number {
    const { index, reading } = this.leadsCue;
    const [start = Number.POSITIVE_INFINITY, end = Number.POSITIVE_INFINITY] = this.starts.slice(index);
    return Math.min(start + this.lead.clock.read("tweens") - reading, end);
  }

  private async perform(): Promise<void> {
    this.performer.startRound();
    for (const event of this.events) {
      this.starts.push(this.performer.stage?.clock.now ?? 0);
      await this.performer.show(event);
    }
    this.isOver = true;
  }

  private async work(): Promise<void> {
    const { lead, pen } = this;
    const { stage } = this.performer;
    while (stage && !this.isOver && !lead.clock.instant && stage.clock.now < this.leadsTime + HEAD_START) {
      stage.viewport = lead.viewport;
      await stage.advanceTo(stage.clock.now + BETWEEN_LOOKS);
      await gradually(() => {
        if (stage.clock.now > this.leadsTime) drawUnseen(pen, (unseen) => render(unseen, stage, null));
      });
    }
  }

  /** The lead will meet the same fault, and report it. */
  private unlessFaulty(work: Promise<void>): Promise<void> {
    return work.catch(() => {
      this.isOver = true;
    });
  }
}
