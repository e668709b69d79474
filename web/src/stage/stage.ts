/** One round's performance: all that its handlers may move, and the means to move it. */

import type { GameView } from "../protocol/game";
import type { Cell, Jackpot, Win } from "../protocol/record";
import { centreOf, type Pen, type Picture, type Point } from "../shared/canvas/pen";
import type { Cue } from "../skins/sound/cues";
import type { Mood } from "../skins/sound/music";
import type { Sound } from "../skins/sound/sound";
import type { Speed, StageOptions } from "./api";
import type { Board } from "./board";
import { Clock } from "./clock";
import type { Curtain } from "./draw-curtain";
import { cellBox, type Layout } from "./layout";
import { type ParticleKind, Particles } from "./particles";
import type { PickBoxes } from "./pick-boxes";
import type { Face } from "./reel";
import type { Scenery } from "./scenery";

/** What outlasts a round. */
export interface Theatre extends StageOptions {
  speed: Speed;
  autoPick: boolean;
  ladder: Jackpot[];
  /** Device pixels to a CSS pixel. */
  ratio: number;
  readonly sound: Sound;
  /** Whether the player asks for reduced motion. */
  readonly calm: MediaQueryList;
  /** Asks for a frame. */
  wake(): void;
}

export type Painter = (pen: Pen, progress: number) => void;

/** "board" lies on the symbols, "back" covers the counters too, and "front" covers all. */
export type Layer = "board" | "back" | "front";

interface Effect {
  layer: Layer;
  painter: Painter;
  progress: number;
}

export interface Counter {
  label: string;
  value: number;
  format?: (value: number) => string;
  /** Shows the value as that many lamps too, out of this number. */
  lamps?: number;
  /** From 0 to 1, while it draws the eye. */
  pulse?: number;
  alarm?: boolean;
}

export type CounterName = "respins" | "spins" | "steps" | "picks" | "coins" | "multiplier" | "total";

/** The mean time between the embers that drift up through a bonus, in milliseconds. */
const EMBER_INTERVAL = 130;

export class Stage {
  readonly clock = new Clock(() => this.theatre.speed);
  readonly particles = new Particles();
  readonly effects = new Set<Effect>();
  readonly counters = new Map<CounterName, Counter>();
  /** The jackpots won so far, which stay lit on the ladder. */
  readonly wonJackpots = new Set<string>();
  /** Null shows the game's tagline. */
  note: string | null = null;
  /** From 0 in the base game to 1 in a bonus. */
  mood = 0;
  /** In layout units. */
  tremor = 0;
  /** The round's win so far, as shown. */
  win = 0;
  /** The wins of the board on show. */
  wins: Win[] = [];
  /** The paid spin's board, once a bonus has left it. */
  paidFaces: Face[][] | null = null;
  boxes: PickBoxes | null = null;
  curtain: Curtain | null = null;
  private retired = false;

  constructor(
    readonly theatre: Theatre,
    public scenery: Scenery,
    readonly board: Board,
  ) {}

  get layout(): Layout {
    return this.scenery.layout;
  }

  get view(): GameView {
    return this.scenery.look.view;
  }

  get calm(): boolean {
    return this.theatre.calm.matches;
  }

  /** Scales a movement that is only for show, and so is left out under reduced motion. */
  flourish(amount: number): number {
    return this.calm ? 0 : amount;
  }

  readonly money = (minorUnits: number): string => this.theatre.formatMoney(minorUnits);

  centre(cell: Cell): Point {
    return centreOf(cellBox(this.layout, cell));
  }

  picture({ name, value }: Face): Picture {
    if (value === undefined) return this.scenery.symbol(name);
    const jackpot = this.board.jackpots.find((each) => each.value === value);

    return this.scenery.coin(name, this.money(value), jackpot?.name ?? null);
  }

  tween(duration: number, step: (progress: number) => void): Promise<void> {
    this.theatre.wake();
    return this.clock.tween(duration, step);
  }

  wait(duration: number): Promise<void> {
    return this.tween(duration, () => {});
  }

  /** Paints on every frame for a time. Decoration need not be awaited. */
  async play(layer: Layer, duration: number, painter: Painter): Promise<void> {
    const effect = { layer, painter, progress: 0 };
    this.effects.add(effect);
    await this.tween(duration, (progress) => {
      effect.progress = progress;
    });
    this.effects.delete(effect);
  }

  /** Paints on every frame until `work` is done. */
  async paintDuring(layer: Layer, painter: (pen: Pen) => void, work: () => Promise<unknown>): Promise<void> {
    const effect = { layer, painter, progress: 0 };
    this.effects.add(effect);
    await work();
    this.effects.delete(effect);
  }

  emit(kind: ParticleKind, from: Point, count: number): void {
    if (!this.calm && !this.clock.instant && !this.clock.hurried) this.particles.emit(kind, from, count);
  }

  cue(cue: Cue, step = 0): void {
    if (!this.clock.instant) this.theatre.sound.play(cue, step);
  }

  music(mood: Mood): void {
    if (this.retired) return;
    if (this.clock.instant) this.theatre.sound.stopMusic();
    else this.theatre.sound.setMusic(mood);
  }

  setWin(minorUnits: number): void {
    if (minorUnits === this.win) return;
    this.win = minorUnits;
    const total = this.counters.get("total");
    if (total) total.value = minorUnits;
    if (!this.retired) this.theatre.onWin(minorUnits);
  }

  /** Moves everything on, and says whether anything is still moving. */
  advance(milliseconds: number): boolean {
    for (const reel of this.board.reels) reel.advance(milliseconds * Math.min(this.clock.pace, 1.5));
    this.clock.advance(milliseconds);
    if (this.mood === 1 && this.clock.busy && Math.random() < milliseconds / EMBER_INTERVAL) {
      const { area } = this.layout;
      this.emit("ember", { x: area.x + Math.random() * area.width, y: area.y + area.height }, 1);
    }
    this.particles.advance((milliseconds * (this.clock.hurried ? 4 : 1)) / 1000, this.layout.unit);
    return this.clock.busy || this.particles.busy || this.board.reels.some((reel) => reel.moving);
  }

  /** Lets any handler still at work run out unseen. */
  retire(): void {
    this.retired = true;
    this.clock.stop();
    this.boxes?.close();
  }
}
