/** Adjacent reels that turn as one, and stop on one large symbol. */

import type { Cell, Giant } from "../../protocol/types";
import { type Box, centreOf, type Pen, type Picture, type Point, stamp } from "../../shared/canvas/pen";
import { cycle } from "../../shared/cycle";
import { lerp, swell } from "../../shared/easing";
import { keyOf, type Overlay } from "../../stage/board";
import { clipped, DIMMED, drawSymbol } from "../../stage/draw-symbol";
import type { Stage } from "../../stage/stage";
import { shake } from "../common/effects";
import type { WideReel } from "../common/reels";
import { boxAround, giantTile } from "./giant-art";
import { TIMINGS } from "./timings";

const { windUp, bounce } = TIMINGS.giant;
/** In tiles a millisecond. */
const SPEED = 0.0048;
/** How far it runs past its stop, in tiles. */
const OVERRUN = 0.09;
const SYMBOL_SHARE = 0.94;
/** Of a cell's throb: a large picture needs less to be noticed. */
const THROB_SHARE = 0.6;

export class GiantReel implements Overlay, WideReel {
  readonly hides: number[];
  readonly symbol: string;
  /** False while the board beneath still has what the strips landed. */
  isInPlay = false;
  private readonly passing: string[];
  private readonly startTime: number;
  /** How many tiles have gone by. Null while it runs free. */
  private position: number | null = null;
  private stop = Number.POSITIVE_INFINITY;

  /** `leaving` is the giant that stood on these reels, which rolls away first. */
  constructor(
    private readonly stage: Stage,
    { symbol, reels, symbols }: Giant,
    private readonly leaving: string | undefined,
    isUnderWay: boolean,
  ) {
    this.hides = reels;
    this.symbol = symbol;
    const first = Math.floor(stage.random() * symbols.length);
    this.passing = symbols.map((_, index) => cycle(symbols, first + index));
    this.startTime = stage.clock.read("reels") - (isUnderWay ? windUp + 1 / SPEED : 0);
  }

  get box(): Box {
    return boxAround(this.reelBoxes);
  }

  get cells(): Cell[] {
    return this.hides.flatMap((col) => cycle(this.stage.board.faces, col).map((_, row) => ({ col, row })));
  }

  picture(name = this.symbol): Picture {
    return this.stage.sprites.symbol(name, this.side);
  }

  async land(): Promise<void> {
    const { stage } = this;
    const from = this.freePosition;
    const stop = Math.ceil(from) + 1;
    this.stop = stop;
    await stage.tween((stop - from) / SPEED, (t) => {
      this.position = lerp(from, stop, t);
    });
    stage.cue("stomp");
    shake(stage, 1);
    await stage.tween(bounce, (t) => {
      this.position = t < 1 ? stop + stage.flourish(OVERRUN * swell(t ** 0.55)) : stop;
    });
  }

  draw(pen: Pen): void {
    const { box, stop } = this;
    const position = this.position ?? this.freePosition;
    const { x, y } = centreOf(box);
    if (position === stop) this.drawAtRest(pen);
    // Under reduced motion the tape stands still, and its blur alone says that it spins.
    else if (this.stage.calm) this.drawTile(pen, -1, { x, y });
    else {
      const places = [Math.floor(position), Math.floor(position) + 1];
      for (const reel of this.reelBoxes)
        clipped(pen, reel, () => {
          for (const place of places)
            this.drawTile(pen, place, { x, y: y + (position - place) * box.height });
        });
    }
  }

  private get reelBoxes(): Box[] {
    return this.hides.map((col) => cycle(this.stage.layout.reels, col));
  }

  private get side(): number {
    return Math.round(Math.min(this.box.width, ...this.reelBoxes.map(({ height }) => height)) * SYMBOL_SHARE);
  }

  private get tile(): Picture {
    return this.stage.sprites.artwork(giantTile(this.reelBoxes.map(({ height }) => height)), this.box);
  }

  /** It gathers speed evenly, and then keeps it. */
  private get freePosition(): number {
    const age = this.stage.clock.read("reels") - this.startTime;
    return SPEED * (age < windUp ? age ** 2 / (2 * windUp) : age - windUp / 2);
  }

  private drawTile(pen: Pen, place: number, centre: Point): void {
    const { sprites, layout } = this.stage;
    const sharp = place === this.stop ? this.symbol : place === 0 ? this.leaving : undefined;
    if (place === 0 && sharp === undefined) {
      this.drawOrdinary(pen, centre.y - centreOf(this.box).y);
      return;
    }
    stamp(pen, this.tile, centre);
    if (sharp !== undefined) stamp(pen, this.picture(sharp), centre);
    // A small blur, enlarged, spares painting every giant that goes by.
    else
      stamp(
        pen,
        sprites.blurred(cycle(this.passing, place), false),
        centre,
        (0.8 * this.side) / layout.symbol,
      );
  }

  /** The symbols that the reels stood on, as they roll away. */
  private drawOrdinary(pen: Pen, fallen: number): void {
    const { stage } = this;
    for (const cell of this.cells) {
      const box = stage.box(cell);
      drawSymbol(pen, stage, stage.board.faceAt(cell), { ...box, y: box.y + fallen });
    }
  }

  private drawAtRest(pen: Pen): void {
    const { box, cells } = this;
    const { board, sprites } = this.stage;
    const isDimmed = cells.every((cell) => board.isDimmed(cell));
    const throb = Math.max(...cells.map((cell) => board.poses.get(keyOf(cell))?.scale ?? 1));
    pen.globalAlpha = isDimmed ? DIMMED : 1;
    stamp(pen, this.tile, centreOf(box));
    const [phase] = cells.flatMap((cell) => board.acts.get(keyOf(cell)) ?? []);
    if (phase === undefined) stamp(pen, this.picture(), centreOf(box), lerp(1, throb, THROB_SHARE));
    else sprites.winAnimation(this.symbol, this.side).draw(pen, centreOf(box), phase);
    pen.globalAlpha = 1;
    const isOblong = this.reelBoxes.every(({ height }) => height === box.height);
    if (board.spotlight && !isDimmed && isOblong) stamp(pen, sprites.litFrame(box), centreOf(box));
  }
}
