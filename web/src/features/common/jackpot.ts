/** A jackpot's own moment: its coin takes the middle of a dark stage, and its name slams in. */

import { nameOf } from "../../i18n/names";
import type { Cell } from "../../protocol/types";
import { centreOf, inset, type Pen, type Point, stamp } from "../../shared/canvas/pen";
import { arc, easeInOut, easeOut, lerp, swell } from "../../shared/easing";
import { keyOf } from "../../stage/board";
import { drawRung } from "../../stage/draw-meters";
import { jackpotColour, pictureOf } from "../../stage/draw-symbol";
import { bannerPoint } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { drawTitle } from "./banner";
import { burst, lightning, shake } from "./effects";
import { say } from "./messages";
import { drawAmount } from "./plates";
import { repeat } from "./sequence";
import { TIMINGS } from "./timings";

/** A pair is for the lowest jackpot and for the highest. */
type Range = readonly [least: number, most: number];

const { flight, slam, count, rest, leave, ripple } = TIMINGS.jackpot;
/** In layout units: sizes, and places below the middle. */
const COIN = { side: [26, 35] as Range, below: -17 };
const NAME = { size: [14, 19] as Range, below: 1.5 };
const SHOWER: Range = [14, 130];
const FIREWORKS: Range = [0, 9];
const TICKS: Range = [7, 26];
const DARKNESS = 0.88;

class JackpotMoment {
  private readonly colour: string;
  private readonly rank: number;
  /** Each runs from 0 to 1 in its turn. */
  private readonly progress = { flight: 0, slam: 0, count: 0, leave: 0 };
  /** A reading of the clock's hand for tweens. */
  private slamTime = 0;

  constructor(
    private readonly stage: Stage,
    private readonly name: string,
    private readonly amount: number,
    private readonly cell: Cell | undefined,
  ) {
    const names = stage.theatre.ladder.map((rung) => rung.name);
    this.colour = jackpotColour(stage, name);
    // A prize that is not on the ladder is for a full grid, and so is above them all.
    this.rank = names.includes(name) ? names.indexOf(name) : names.length;
  }

  readonly drawDark = (pen: Pen): void => {
    const { stage, progress } = this;
    const { skin, sprites, layout } = stage;
    const presence = easeOut(progress.flight) * (1 - progress.leave);
    pen.globalAlpha = presence * DARKNESS;
    pen.fillStyle = skin.colours.outline;
    // It reaches past the edges, which a tremor would bare.
    const { x, y, width, height } = inset({ x: 0, y: 0, ...stage.viewport.size }, -layout.unit * 2);
    pen.fillRect(Math.round(x), Math.round(y), width, height);
    pen.globalAlpha = presence * lerp(0.4, 1, progress.slam);
    const size = { width: layout.unit * 84, height: bannerPoint(layout, 36).y };
    const beam = sprites.passing(`beam ${this.colour}`, () => skin.beam(size, this.colour));
    stamp(pen, beam, { x: layout.middle.x, y: size.height / 2 });
    pen.globalAlpha = 1;
    drawRung(pen, stage, this.rank, 1 + stage.flourish(0.06 * presence));
  };

  readonly drawPrize = (pen: Pen): void => {
    const { stage, progress } = this;
    const presence = 1 - progress.leave;
    if (progress.slam === 1 && !stage.calm) this.drawRipple(pen, presence);
    this.drawCoin(pen, presence);
    if (progress.slam === 0) return;
    const title = stage.sprites.headline(nameOf(this.name).toUpperCase(), this.byRank(NAME.size), 76);
    pen.globalAlpha = presence * progress.slam;
    drawTitle(pen, stage, say("jackpot"), 14.5, 0.62);
    stamp(
      pen,
      title,
      bannerPoint(stage.layout, NAME.below),
      1 + stage.flourish(1.6 * (1 - progress.slam ** 2)),
    );
    if (progress.slam < 1) return;
    const counted = stage.money(Math.round(this.amount * progress.count));
    drawAmount(pen, stage, counted, bannerPoint(stage.layout, 27), 13, 1, this.colour);
  };

  async perform(): Promise<void> {
    const { stage } = this;
    stage.cue("grow");
    await this.run("flight", this.byRank(flight));
    this.ignite();
    await this.run("slam", slam);
    this.slamTime = stage.clock.read("tweens");
    stage.cue("jackpot", this.rank);
    stage.emit("spark", bannerPoint(stage.layout, NAME.below), 24);
    shake(stage, this.byRank([1.2, 3]));
    await this.countUp(this.byRank(count));
    await stage.wait(this.byRank(rest));
    await this.run("leave", leave);
  }

  private get seat(): Point {
    return bannerPoint(this.stage.layout, COIN.below);
  }

  private byRank([least, most]: Range): number {
    const top = this.stage.theatre.ladder.length - 1;
    return lerp(least, most, this.rank < top ? this.rank / top : 1);
  }

  private run(phase: keyof JackpotMoment["progress"], duration: number): Promise<void> {
    return this.stage.tween(duration, (t) => {
      this.progress[phase] = t;
    });
  }

  private ignite(): void {
    const { stage, colour } = this;
    const rung = stage.layout.ladder[this.rank];
    stage.wonJackpots.add(this.name);
    if (!rung) return;
    lightning(stage, this.seat, centreOf(rung), slam * 2, colour);
    burst(stage, centreOf(rung), colour);
  }

  private async countUp(duration: number): Promise<void> {
    const { stage } = this;
    const times = (range: Range): number => Math.round(this.byRank(range));
    const across = (): number => stage.layout.area.x + stage.random() * stage.layout.area.width;
    await Promise.all([
      this.run("count", duration),
      repeat(stage, times(TICKS), duration, (tick) => stage.cue("tick", tick % 10)),
      repeat(stage, times(SHOWER), duration, () => stage.emit("rain", { x: across(), y: 0 }, 1)),
      repeat(stage, times(FIREWORKS), duration, () => {
        const place = { x: across(), y: bannerPoint(stage.layout, -30 * stage.random()).y };
        burst(stage, place, this.colour);
        stage.emit("mote", place, 6);
      }),
    ]);
  }

  /** It turns over as it flies, and its other side is the jackpot's medal. */
  private drawCoin(pen: Pen, presence: number): void {
    const { stage, cell } = this;
    const { sprites, layout } = stage;
    const way = stage.calm ? 1 : easeInOut(this.progress.flight);
    const side = Math.round(this.byRank(COIN.side) * layout.unit);
    const from = cell ? stage.centre(cell) : centreOf(layout.board);
    const picture =
      cell && way < 0.5 ? pictureOf(stage, stage.board.faceAt(cell)) : sprites.looseCoin(side, this.colour);
    const scale = way < 1 ? lerp(cell ? layout.symbol : 0, side, way) / picture.width : 1;
    const turn = Math.abs(Math.cos(way * Math.PI));
    pen.globalAlpha = presence * (stage.calm ? this.progress.flight : 1);
    stamp(pen, picture, arc(from, this.seat, way, layout.unit * 8), scale * turn, scale);
  }

  private drawRipple(pen: Pen, presence: number): void {
    const { skin, sprites, layout, clock } = this.stage;
    const t = ((clock.read("tweens") - this.slamTime) / ripple) % 1;
    const side = layout.unit * this.byRank(COIN.side);
    const ring = sprites.passing(`ring ${side} ${this.colour}`, () => skin.ring(side, this.colour));
    pen.globalAlpha = presence * swell(t ** 0.4);
    stamp(pen, ring, this.seat, lerp(0.9, 1.9, easeOut(t)));
  }
}

/** `cell` has the coin that drew the jackpot. A prize for a full grid has none. */
export async function celebrateJackpot(
  stage: Stage,
  name: string,
  amount: number,
  cell?: Cell,
): Promise<void> {
  const { poses } = stage.board;
  const moment = new JackpotMoment(stage, name, amount, cell);
  if (cell && !stage.calm) poses.set(keyOf(cell), { scale: 1, opacity: 0 });
  await stage.paintDuring("back", moment.drawDark, () =>
    stage.paintDuring("front", moment.drawPrize, () => moment.perform()),
  );
  if (cell) poses.delete(keyOf(cell));
}
