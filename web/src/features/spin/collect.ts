/** Cash collect: each value flies to each collector, whose plate counts up and is then multiplied. */

import type { Cell, Coin, WinsEvent } from "../../protocol/types";
import { centreOf, type Pen, type Point, stamp } from "../../shared/canvas/pen";
import { cycle } from "../../shared/cycle";
import { easeOut, lerp, swell } from "../../shared/easing";
import { distinct } from "../../stage/board";
import { counterBox } from "../../stage/draw-meters";
import { pictureOf } from "../../stage/draw-symbol";
import type { Counter } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { act } from "../common/acting";
import { burst, fly, pulseCounter, spotlit, throb } from "../common/effects";
import { celebrateJackpot } from "../common/jackpot";
import { factorBadge } from "../common/plates";
import { inTurn } from "../common/sequence";
import { say } from "./messages";
import { TIMINGS } from "./timings";
import { type CollectWin, describe } from "./win-words";

const { notice, stagger, longestStream, flight, tally, factor, count, rest } = TIMINGS.collect;
/** More collectors than this overlap, so that a board full of them is not a long wait. */
const MOST_IN_TURN = 3;

/** One collector's win, on a plate at its foot. */
export class Takings {
  /** Null until the first value arrives. */
  private amount: number | null = null;
  private scale = 1;

  constructor(
    private readonly stage: Stage,
    readonly win: CollectWin,
    private readonly event: WinsEvent,
  ) {}

  draw(pen: Pen): void {
    if (this.amount === null) return;
    const { skin, sprites, layout, money } = this.stage;
    const { place, scale } = this;
    const { width, height } = layout.cell;
    const size = { width: Math.round(width * 1.04), height: Math.round(Math.min(width, height) * 0.42) };
    stamp(pen, sprites.plaque(size), place, scale);
    skin.write(pen, money(this.amount), place, {
      size: size.height * 0.62 * scale,
      maxWidth: size.width * 0.8 * scale,
      colours: skin.colours.text.amount,
    });
  }

  /** How long it is until the next collector may begin. */
  get duration(): number {
    return this.interval * this.win.coins.length + flight;
  }

  async gather(): Promise<void> {
    await inTurn(this.stage, this.win.coins, this.interval, (coin, index) => this.take(coin, index));
  }

  /** Flies the meter's multiplier and the bonus's into the plate. */
  async multiply(): Promise<void> {
    const { stage, win } = this;
    const { collectMultiplier, multiplier } = stage.scene;
    const factors: [by: number, from: Counter | null][] = [
      [win.factors[0]?.factor ?? 1, collectMultiplier],
      [this.event.multiplier, multiplier],
    ];
    const applied = factors.filter(([by]) => by !== 1);
    if (applied.length === 0) return;
    await inTurn(stage, applied, factor / 2, async ([by, counter], index) => {
      if (counter) void pulseCounter(stage, counter);
      await fly(
        stage,
        () => factorBadge(stage, by),
        centreOf(counterBox(stage, counter)),
        this.place,
        factor,
        1,
      );
      this.applaud(6 + index * 2);
    });
    await this.countTo(win.amount, count);
  }

  private get place(): Point {
    const box = this.stage.box(this.win.collector);
    const { x, y } = centreOf(box);
    return { x, y: y + box.height * 0.31 };
  }

  private get interval(): number {
    return Math.min(stagger, longestStream / this.win.coins.length);
  }

  private async take(coin: Coin, index: number): Promise<void> {
    const { stage, win } = this;
    const picture = () => pictureOf(stage, stage.board.faceAt(coin));
    await fly(stage, picture, stage.centre(coin), stage.centre(win.collector), flight, 0.5);
    this.applaud(index);
    const duration = Math.min(tally, this.interval);
    await Promise.all([
      throb(stage, [win.collector], duration),
      this.countTo(cycle(win.running_totals, index), duration),
    ]);
  }

  private applaud(step: number): void {
    if (!this.event.celebrate) return;
    this.stage.cue("collect", step);
    burst(this.stage, this.stage.centre(this.win.collector));
  }

  private countTo(amount: number, duration: number): Promise<void> {
    const from = this.amount ?? 0;
    return this.stage.tween(duration, (t) => {
      this.amount = Math.round(lerp(from, amount, easeOut(t)));
      this.scale = t < 1 ? 1 + this.stage.flourish(swell(t) * 0.2) : 1;
    });
  }
}

/** Each coin has one moment, however many collectors take it. */
async function celebrateJackpots(stage: Stage, all: Takings[]): Promise<void> {
  for (const coin of distinct(all.flatMap(({ win }) => win.coins))) {
    if (coin.jackpot !== undefined) await celebrateJackpot(stage, coin.jackpot, coin.value, coin);
  }
}

export async function collect(
  stage: Stage,
  all: Takings[],
  { multiplier, celebrate }: WinsEvent,
): Promise<void> {
  const [first] = all;
  if (!first) return;
  const collectors: Cell[] = all.map(({ win }) => win.collector);
  const cells = distinct(all.flatMap(({ win }) => win.cells));
  const turn = first.duration * Math.min(1, MOST_IN_TURN / all.length);
  stage.scene.note = say("collecting", { symbol: stage.skin.label(first.win.symbol) });
  await spotlit(stage, cells, async () => {
    await celebrateJackpots(stage, all);
    const acted = celebrate ? act(stage, collectors, notice) : throb(stage, collectors, notice, 1, 0.2);
    await stage.wait(notice);
    await inTurn(stage, all, turn, (takings) => takings.gather());
    stage.scene.note = describe(stage, first.win, multiplier);
    await inTurn(stage, all, stagger / all.length, (takings) => takings.multiply());
    await Promise.all([acted, stage.wait(rest)]);
  });
  stage.wonJackpots.clear();
}
