/** One round's performance: all that its handlers may move, and the means to move it. */

import type { Cell, GameView } from "../protocol/types";
import { type Box, centreOf, type Pen, type Point } from "../shared/canvas/pen";
import { atOnce, gradually, type Schedule } from "../shared/canvas/sketch";
import { cycle } from "../shared/cycle";
import { seeded, seedOf } from "../shared/random";
import type { Cue, Skin } from "../skins/skin";
import type { Board } from "./board";
import { Clock } from "./clock";
import { boxOnReel, type Layout } from "./layout";
import { type ParticleKind, Particles } from "./particles";
import type { Scene } from "./scene";
import { SceneStack } from "./scene-stack";
import type { Sprites } from "./sprites";
import type { Theatre } from "./theatre";
import type { Viewport } from "./viewport";

/** It draws, and changes nothing: a frame may be drawn twice, or never. */
export type Painter = (pen: Pen, progress: number) => void;

/** "board" lies on the symbols, "back" covers the counters too, "front" any curtain, and "top" all. */
export type Layer = "board" | "back" | "front" | "top";

interface Effect {
  layer: Layer;
  painter: Painter;
  progress: number;
}

/** The light behind an announcement, which hides the stage while it is fully down. */
export interface Curtain {
  colour: string;
  opacity: number;
  /** How far its rays have turned; null for a curtain that celebrates nothing, and has none. */
  angle: number | null;
}

/** The skin's transition, while it is on the stage. */
export interface Cover {
  /** From 0 to 1, where it hides everything. */
  closure: number;
  isOpening: boolean;
}

/** A board on its way to new heights. */
export interface Growth {
  /** The heights that it had. A layout would go stale if the canvas were resized. */
  rows: number[];
  progress: number;
}

/** The mean time between the motes that drift through a bonus, in milliseconds. */
const MOTE_INTERVAL = 190;
const FLICKERS_A_SECOND = 60;

export class Stage {
  readonly clock: Clock;
  /** For handlers, which run at set times. A painter has `flicker`. */
  readonly random: () => number;
  readonly scenes: SceneStack;
  readonly particles: Particles;
  readonly effects = new Set<Effect>();
  /** They stay lit on the ladder until the bonus that won them ends. */
  readonly wonJackpots = new Set<string>();
  /** In layout units. */
  tremor = 0;
  /** The round's win so far, as shown. */
  win = 0;
  /** The player's Win meter stands still, so as not to give away a count-up that is to come. */
  isMeterHeld = false;
  /** The round has reached the max win, so whatever is left of it only closes. */
  isCapped = false;
  curtain: Curtain | null = null;
  cover: Cover | null = null;
  growth: Growth | null = null;
  private meter = 0;
  private nextMote = 0;
  private retired = false;

  constructor(
    readonly theatre: Theatre,
    public viewport: Viewport,
    board: Board,
  ) {
    this.clock = new Clock(theatre.speed);
    this.random = seeded(seedOf(String(board.grid)));
    this.scenes = new SceneStack(board);
    this.particles = new Particles(this.clock, this.random);
  }

  get scene(): Scene {
    return this.scenes.top;
  }

  get board(): Board {
    return this.scenes.board;
  }

  /** It follows the heights of the board in view, so read it afresh after any wait. */
  get sprites(): Sprites {
    return this.viewport.spritesFor(this.board);
  }

  get layout(): Layout {
    return this.sprites.layout;
  }

  get view(): GameView {
    return this.viewport.view;
  }

  get skin(): Skin {
    return this.viewport.skin;
  }

  get calm(): boolean {
    return this.theatre.calm.matches;
  }

  /** Whether nobody is there to make a choice. */
  get unattended(): boolean {
    return this.theatre.unattended || this.retired;
  }

  /** For pictures that can wait. An exact clock waits for them, and has no frames to keep on time. */
  get schedule(): Schedule {
    return this.theatre.isExact ? atOnce : gradually;
  }

  get moving(): boolean {
    return this.clock.busy || this.particles.busy || this.board.reels.some((reel) => reel.moving);
  }

  /** Scales a movement that is only for show, and so is left out under reduced motion. */
  flourish(amount: number): number {
    return this.calm ? 0 : amount;
  }

  /** Numbers between -0.5 and 0.5 that follow from the time alone, for what trembles or crackles. */
  flicker(): () => number {
    const instant = Math.floor((this.clock.now * FLICKERS_A_SECOND) / 1000);
    // Seeds that rise evenly would give numbers that drift evenly.
    const random = seeded(instant ** 2 % 1_000_003);
    return () => random() - 0.5;
  }

  readonly money = (minorUnits: number): string => this.theatre.formatMoney(minorUnits);

  /** `rows` are the heights of the board that the cell is on, if that is not the one in view. */
  box({ col, row }: Cell, rows?: number[]): Box {
    const height = rows?.[col] ?? cycle(this.board.reels, col).faces.length;
    return boxOnReel(cycle(this.layout.reels, col), row, height);
  }

  centre(cell: Cell): Point {
    return centreOf(this.box(cell));
  }

  tween(duration: number, step: (progress: number) => void): Promise<void> {
    this.theatre.wake();
    return this.clock.tween(duration, step);
  }

  wait(duration: number): Promise<void> {
    return this.tween(duration, () => {});
  }

  /** For work that takes the machine's time and none of the stage's. Only an exact clock waits for it. */
  hold(work: Promise<unknown>): void {
    if (this.theatre.isExact) this.clock.hold(work);
  }

  /** Starts on pictures that will soon be needed. A fault in one shows when it is. */
  paintAhead(ask: () => unknown): void {
    if (!this.theatre.isExact) gradually(ask).catch(() => {});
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
    if (!this.clock.instant) this.theatre.speaker.play(this.skin, cue, step);
  }

  /** Plays the top scene's music. */
  startMusic(): void {
    if (this.retired) return;
    if (this.clock.instant) this.theatre.speaker.stopMusic();
    else this.theatre.speaker.startMusic(this.skin, this.scene.mood);
  }

  setWin(minorUnits: number): void {
    this.win = minorUnits;
    if (!this.isMeterHeld) this.raiseMeter(minorUnits);
  }

  raiseMeter(minorUnits: number): void {
    if (minorUnits <= this.meter) return;
    this.meter = minorUnits;
    if (!this.retired) this.theatre.onWin(minorUnits);
  }

  /** Moves everything on, to a time in milliseconds since this stage was set. */
  async advanceTo(time: number): Promise<void> {
    if (this.theatre.isExact) await this.clock.settle();
    while (this.nextMote <= time) {
      await this.clock.advanceTo(this.nextMote);
      if (this.scene.mood === "bonus" && this.clock.busy) this.releaseMote();
      this.nextMote -= Math.log(1 - this.random()) * MOTE_INTERVAL;
    }
    await this.clock.advanceTo(time);
  }

  /** Lets any handler still at work run out unseen. */
  retire(): void {
    this.retired = true;
    this.clock.stop();
    this.scene.refresh();
  }

  private releaseMote(): void {
    const { area } = this.layout;
    const x = area.x + this.random() * area.width;
    if (this.skin.motesFall) this.emit("falling", { x, y: 0 }, 1);
    else this.emit("rising", { x, y: area.y + area.height }, 1);
  }
}
