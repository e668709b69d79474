import { cycle } from "../shared/cycle";
import { during, easeInOut, easeOut, lerp, swell } from "../shared/easing";
import type { Fall } from "./fall";

/** What a cell shows: a symbol, with a value if it is a coin that has one, and any jackpot that it drew. */
export interface Face {
  name: string;
  value?: number;
  jackpot?: string;
  /** Only on a special coin that is held. */
  symbol?: string;
  /** Only on a bomb. */
  factor?: number;
}

/** A cell with nothing in it. */
export const EMPTY: Face = { name: "" };

export interface Motion {
  position: number;
  /** In cells a millisecond. */
  speed: number;
  /** How many cells fill the window. With variable rows it passes smoothly from one height to the next. */
  rows: number;
  /** From 0 to 1, once it has struck its stop. */
  impact?: number;
}

/** Moves a reel, as a tween's progress goes from 0 to 1. */
type Run = (progress: number) => void;

/** In cells a millisecond. */
export const REEL_SPEED = { full: 0.024, slow: 0.009 };

/** How far a reel pulls back before it starts, and runs past its stop, in cells. */
const WIND_UP = 0.2;
const OVERRUN = 0.24;
const WIND_UP_MS = 190;
/** How long its cells take to reach the size at which they spin. */
const RESIZING_MS = 220;

/**
 * One column, as a tape that runs down past a window. With the tape at `position`,
 * row r shows the tape's place `position - r`. Times are readings of the clock's hand for reels.
 */
export class Reel {
  moving = false;
  /** When it sets off, which is still to come while it waits its turn. */
  startTime = 0;
  /** While there are any, they move it in place of the tape. The latest is last. */
  falls: Fall<Face>[] = [];
  /** Null while it runs free, and no tween has taken hold of it. */
  private steered: Motion | null = null;
  private tape = new Map<number, Face>();
  private filler: string[] = [];
  private fillerStart = 0;
  private spinningRows: number | undefined;

  /** `faces` is what it shows when still. */
  constructor(public faces: Face[]) {}

  faceAt(place: number): Face {
    return this.tape.get(place) ?? { name: cycle(this.filler, this.fillerStart - place) };
  }

  motionAt(time: number): Motion {
    if (this.steered) return this.steered;
    const age = Math.max(0, time - this.startTime);
    const { length } = this.faces;
    if (age < WIND_UP_MS)
      return { position: -WIND_UP * swell((age / WIND_UP_MS) ** 1.6), speed: 0, rows: length };
    const rows = lerp(length, this.spinningRows ?? length, during(age - WIND_UP_MS, 0, RESIZING_MS));
    return { position: (age - WIND_UP_MS) * REEL_SPEED.full, speed: REEL_SPEED.full, rows };
  }

  /** With variable rows, every reel shows `rows` cells while it spins, so that all run at one speed. */
  spin(filler: string[], fillerStart: number, startTime: number, rows?: number): void {
    this.spinningRows = rows;
    this.tape = new Map(this.faces.map((face, row) => [0 - row, face]));
    this.filler = filler;
    this.fillerStart = fillerStart;
    this.startTime = startTime;
    this.steered = null;
    this.moving = true;
  }

  /** Adds to the falls that move it until it rests. */
  drop(fall: Fall<Face>): void {
    this.falls.push(fall);
    this.moving = true;
  }

  /** Returns the run from full speed down to a crawl. */
  brake(time: number, duration: number): Run {
    const { position: from, rows } = this.motionAt(time);
    const { full, slow } = REEL_SPEED;
    return (progress) => {
      // The area under `easeOut` so far.
      const braked = progress - (1 - (1 - progress) ** 4) / 4;
      const position = from + (full * progress + (slow - full) * braked) * duration;
      this.steered = { position, speed: lerp(full, slow, easeOut(progress)), rows };
    };
  }

  /** Puts the faces on the tape `distance` cells ahead, and returns the run up to them. */
  aim(time: number, faces: Face[], distance: number): Run {
    const { position: from, speed, rows } = this.motionAt(time);
    const stop = Math.ceil(from) + distance;
    for (const [row, face] of faces.entries()) this.tape.set(stop - row, face);
    return (progress) => {
      const position = lerp(from, stop, progress);
      this.steered = { position, speed, rows: lerp(rows, faces.length, easeInOut(progress)) };
    };
  }

  /** Returns the run past the stop and back. */
  bounce(time: number): Run {
    const { position: stop, rows } = this.motionAt(time);
    return (progress) => {
      const position = stop + OVERRUN * swell(progress ** 0.55) * (1 - progress * 0.5);
      this.steered = { position, speed: 0, rows, impact: progress };
    };
  }

  /** Makes its window this many rows tall. */
  resize(rows: number): void {
    this.faces = Array.from({ length: rows }, (_, row) => cycle(this.faces, row));
  }

  rest(faces: Face[]): void {
    this.faces = faces;
    this.falls = [];
    this.moving = false;
  }
}
