/**
 * Every picture, colour, font and sound that the stage and the features use. Sizes are in device pixels.
 *
 * A skin is a plain object, and a picture that is made from another is handed that other. So one skin can
 * stand in front of another: `{ ...ours, symbol: (name, size) => theirs(name, size) ?? ours.symbol(name, size) }`
 * changes that symbol, its blur and its ghost, and nothing else.
 */

import type { Box, Pen, Picture, Point, Size } from "../shared/canvas/pen";
import type { Schedule } from "../shared/canvas/sketch";
import type { Toolkit } from "./art/toolkit";
import type { Colours, Palette } from "./colours";

export type { Toolkit };

/** Chooses the light of the backdrop and the music. */
export type Mood = "base" | "bonus";

export const CUE_NAMES = [
  "start",
  "stop",
  "chime",
  "suspense",
  "win",
  "trigger",
  "fanfare",
  "bigWin",
  "close",
  "lock",
  "refill",
  "heartbeat",
  "collect",
  "tick",
  "shimmer",
  "flip",
  "grow",
  "stomp",
  "wild",
  "transition",
  "jackpot",
  "cascade",
  "bomb",
] as const;

export type Cue = (typeof CUE_NAMES)[number];

/** Where a sound goes, and when it starts, in seconds of that node's context. */
export interface Outlet {
  node: AudioNode;
  time: number;
}

export interface Inscription {
  size: number;
  maxWidth: number;
  /** One colour, or several from top to bottom. */
  colours?: string[];
}

/** What is written on a symbol that has a value. */
export interface Worth {
  amount: string;
  jackpot: { name: string; colour: string } | null;
}

/** Where the reels stand: `board` is the box around them all. */
export interface CabinetPlan {
  reels: Box[];
  board: Box;
  border: number;
}

/** How far a cabinet's glow and ornaments stand out from its board, in borders. */
export const CABINET_REACH = 4;

/** A picture that only one feature uses, and brings with it. A skin may know a better one by its name. */
export interface Artwork {
  name: string;
  paint(size: Size, toolkit: Toolkit, palette: Palette): Picture;
}

/** What a symbol does when it wins, or triggers a bonus. It is drawn in place of the whole symbol, badges and all. */
export interface WinAnimation {
  /** Of one cycle, in milliseconds. */
  length: number;
  /** `phase` runs from 0 to 1. It leaves the pen as it was. */
  draw(pen: Pen, centre: Point, phase: number): void;
  /** Makes its richer frames, once, for the cycles still to come. The stage asks when it has time to spare. */
  enrich?(schedule: Schedule): Promise<void>;
}

/** How much a symbol is made of, as it lands and as it wins. A bonus symbol counts as a scatter. */
export type Stature = "low" | "high" | "coin" | "wild" | "scatter";

/** What closes over the whole canvas while the scene changes. */
export interface Transition {
  /** `closure` runs from 0 to 1, where it hides everything, and then back. */
  draw(pen: Pen, closure: number, isOpening: boolean): void;
}

export interface Skin {
  colours: Colours;
  /** What the player knows a symbol as. */
  label(symbol: string): string;

  /** Outlined text, centred on a point, and plain enough to draw on every frame. */
  write(pen: Pen, text: string, centre: Point, inscription: Inscription): void;
  /** Lettering like the logo's. */
  headline(text: string, height: number, maxWidth: number): Picture;

  /** Covers the pen's canvas. Only the part above `height` is seen. */
  drawBackdrop(pen: Pen, mood: Mood, height: number): void;
  /** Its shade spills out of the box, so a picture of the box alone must do without. */
  drawLogo(pen: Pen, box: Box, options?: { shade: boolean }): void;
  drawCabinet(pen: Pen, mood: Mood, plan: CabinetPlan): void;
  /** The reels' backing alone, without the frame. */
  drawReels(pen: Pen, mood: Mood, plan: CabinetPlan): void;

  symbol(name: string, side: number): Picture;
  stature(name: string): Stature;
  /** `still` is the symbol at that size, if it has been painted already. */
  winAnimation(name: string, side: number, still?: Picture): WinAnimation;
  /** A symbol that cannot win. */
  ghost(symbol: Picture): Picture;
  /** A symbol at speed. */
  blurred(symbol: Picture): Picture;
  /** A wild that fills its reel. */
  tallWild(name: string, size: Size): Picture;
  /** With variable rows, the panel that fills a symbol's cell, behind its picture. */
  tile(name: string, symbol: Picture, size: Size): Picture;
  /** One of `count` wedges of a symbol, clockwise from three o'clock, where it lies in the whole. */
  shard(symbol: Picture, index: number, count: number): Picture;
  factorBadge(factor: number, side: number): Picture;
  /** What lies over a bomb's picture. */
  bombFactor(factor: number, side: number): Picture;
  padlock(side: number): Picture;

  /** The face on which a coin's value is written; null if that is the symbol's own picture. */
  blankCoin(name: string, side: number, colour: string): Picture | null;
  valuedCoin(name: string, face: Picture, worth: Worth): Picture;
  /** The colour of a special coin, and of whatever it sends out. */
  specialColour(name: string): string;
  /** A coin that is no symbol, and has no value. */
  looseCoin(side: number, colour: string): Picture;
  /** `phase` runs from 0 to 1. */
  tumblingCoin(face: Picture, phase: number): Picture;
  coinHeap(width: number): Picture;

  plaque(size: Size, colour: string): Picture;
  /** One of a row of lamps, `spacing` apart. */
  drawLamp(pen: Pen, centre: Point, spacing: number, lit: boolean): void;
  /** The light around a plaque of this size. */
  aura(size: Size): Picture;
  /** A burning outline for a box of this size. */
  litFrame(size: Size, colour: string): Picture;
  /** The light inside a reel that can complete a trigger. */
  reelGlow(size: Size): Picture;
  flare(side: number, colour: string): Picture;
  spark(side: number): Picture;
  /** What a heavy symbol raises as it lands. */
  puff(side: number): Picture;
  /** One of the things that fill the world's air, such as a petal. `phase` turns it, from 0 to 1. */
  mote(side: number, variant: number, phase: number): Picture;
  /** Whether they fall through a bonus, or rise. */
  motesFall: boolean;

  transition(size: Size): Transition;
  /** A pool of darkness, for words that stand on the transition. */
  shade(side: number): Picture;
  /** The shaft of light in which a jackpot stands, and the ring that spreads from its coin. */
  beam(size: Size, colour: string): Picture;
  ring(side: number, colour: string): Picture;

  /** What stands behind an announcement: opaque, as large as the backdrop, and lit from `centre`. */
  curtain(backdrop: Picture, centre: Point, reach: number, colour: string): Picture;
  /** The ball of light from which a curtain's rays are cut. */
  rayLight(radius: number, colour: string): Picture;
  ribbon(length: number, height: number): Picture;
  /** What spreads out behind an emblem. */
  crest(width: number): Picture;

  artwork(artwork: Artwork, size: Size): Picture;

  /** `step` raises a cue that repeats, such as each coin collected. */
  playCue(cue: Cue, step: number, outlet: Outlet): void;
  /** Starts a mood's music into `node`, from where it last stopped, and gives what stops it. */
  playMusic(mood: Mood, node: AudioNode): () => void;
  /** Schedules all at once what a mood's music starts between two times, in seconds from its beginning. */
  scheduleMusic(mood: Mood, from: number, to: number, outlet: Outlet): void;

  /** Fetches what otherwise comes when it may: sound and animations. From then on each starts at once. */
  loadAll(): Promise<void>;
}
