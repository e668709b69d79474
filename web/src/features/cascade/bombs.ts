/** The spin's win comes to the middle of the board, and each bomb goes off and throws its factor at it. */

import type { BombsEvent, CellFactor } from "../../protocol/types";
import { centreOf, type Pen, type Point, stamp } from "../../shared/canvas/pen";
import { arc, during, easeInOut, easeOut, lerp, swell } from "../../shared/easing";
import { counterBox } from "../../stage/draw-meters";
import type { Stage } from "../../stage/stage";
import { burst, countWin, fly, pulseCounter, shake, spotlit, throb } from "../common/effects";
import { drawAmount, factorBadge } from "../common/plates";
import { inTurn } from "../common/sequence";
import { say as saySpin } from "../spin/messages";
import { chainOf, countSpinWin } from "./chain";
import { say } from "./messages";
import { TIMINGS } from "./timings";

const { notice, gather, stagger, longestVolley, flight, sum, count, rest } = TIMINGS.bombs;
/** In layout units. */
const PLATE_SIZE = 14;

class Blast {
  private amount: number;
  /** Of the factors that have arrived; 0 before the first, and once they have multiplied the amount. */
  private factor = 0;
  /** How far the plate has come from its counter, from 0 to 1. */
  private journey = 0;
  private beat = 0;

  constructor(
    private readonly stage: Stage,
    private readonly event: BombsEvent,
  ) {
    this.amount = event.plain_amount;
  }

  readonly draw = (pen: Pen): void => {
    const { stage, journey, factor } = this;
    if (journey === 0) return;
    const amount = stage.money(this.amount);
    const home = centreOf(counterBox(stage, chainOf(stage).win));
    const centre = arc(this.middle, home, stage.flourish(1 - journey), 0);
    const scale = 1 + stage.flourish((journey - 1) * 0.6 + this.beat * 0.18);
    pen.globalAlpha = during(journey, 0, 0.4);
    if (this.event.celebrate)
      stamp(
        pen,
        stage.sprites.flare(),
        centre,
        (PLATE_SIZE * 5 * stage.layout.unit * scale) / stage.layout.symbol,
      );
    drawAmount(
      pen,
      stage,
      factor ? saySpin("multiplied", { amount, factor }) : amount,
      centre,
      PLATE_SIZE,
      scale,
    );
  };

  async run(): Promise<void> {
    const { stage, event } = this;
    const { bombs } = event;
    stage.cue("shimmer");
    await throb(stage, bombs, notice, 2, 0.2);
    await this.travel(0, 1);
    await inTurn(stage, bombs, Math.min(stagger, longestVolley / bombs.length), (bomb, index) =>
      this.setOff(bomb, index),
    );
    chainOf(stage).bombs.value = event.factor;
    await stage.wait(sum);
    await this.multiply();
    await stage.wait(rest);
    await this.travel(1, 0);
  }

  private get middle(): Point {
    return centreOf(this.stage.layout.board);
  }

  /** In layout units. What lands there leaves the amount in sight. */
  private besideMiddle(right: number, down: number): Point {
    const [{ x, y }, { unit }] = [this.middle, this.stage.layout];
    return { x: x + right * unit, y: y + down * unit };
  }

  private travel(from: number, to: number): Promise<void> {
    return this.stage.tween(gather, (t) => {
      this.journey = lerp(from, to, easeInOut(t));
    });
  }

  private async setOff(bomb: CellFactor, index: number): Promise<void> {
    const { stage } = this;
    const { bombs: counter } = chainOf(stage);
    const from = stage.centre(bomb);
    stage.cue(this.event.celebrate ? "bomb" : "flip", index);
    this.applaud(from, 1);
    await Promise.all([
      throb(stage, [bomb], flight / 2, 1, 0.4),
      fly(
        stage,
        () => factorBadge(stage, bomb.factor),
        from,
        this.besideMiddle(PLATE_SIZE * 1.1, 0),
        flight,
        1.3,
      ),
    ]);
    this.factor += bomb.factor;
    counter.value = this.factor;
    void pulseCounter(stage, counter);
    await stage.tween(stagger / 2, (t) => {
      this.beat = swell(t);
    });
  }

  private async multiply(): Promise<void> {
    const { stage } = this;
    // The plate shows all that was won. Only the meters stop at the max win.
    const { plain_amount, amount, uncapped_amount = amount, spin_win, round_win, celebrate } = this.event;
    this.factor = 0;
    if (celebrate) stage.cue("win", 6);
    this.applaud(this.middle, 1.6);
    if (celebrate) stage.emit("coin", this.besideMiddle(0, -PLATE_SIZE * 0.8), 14);
    await Promise.all([
      stage.tween(count, (t) => {
        this.amount = plain_amount + Math.round(uncapped_amount * easeOut(t));
        this.beat = swell(t);
      }),
      countSpinWin(stage, spin_win, count),
      countWin(stage, round_win, count),
    ]);
  }

  private applaud(place: Point, strength: number): void {
    if (!this.event.celebrate) return;
    burst(this.stage, place);
    shake(this.stage, strength);
  }
}

export async function bombs(stage: Stage, event: BombsEvent): Promise<void> {
  const blast = new Blast(stage, event);
  stage.scene.note = say("bombsMultiply", { count: event.bombs.length, factor: event.factor });
  await spotlit(stage, event.bombs, () => stage.paintDuring("back", blast.draw, () => blast.run()));
}
