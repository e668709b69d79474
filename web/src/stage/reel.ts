import { cycle } from "../shared/cycle";
import { lerp, swell } from "./easing";
import { REEL_SPEED, TIMINGS } from "./timings";

/** What a cell shows: a symbol, with a value if it is a coin that has one. */
export interface Face {
  name: string;
  value?: number;
}

/** How far a reel pulls back before it starts, and runs past its stop, in cells. */
const WIND_UP = 0.2;
const OVERRUN = 0.24;

/**
 * One column, as a tape that runs down past a window. With the tape at `position`,
 * row r shows the tape's place `position - r`.
 */
export class Reel {
  position = 0;
  /** In cells a millisecond. */
  speed = 0;
  phase: "still" | "spinning" | "landing" = "still";
  /** Since it was told to spin, in milliseconds; below 0 while it waits its turn. */
  age = 0;
  private tape = new Map<number, Face>();
  private filler: string[] = [];
  private fillerStart = 0;

  /** `faces` is what it shows when still. */
  constructor(public faces: Face[]) {}

  get moving(): boolean {
    return this.phase !== "still";
  }

  faceAt(place: number): Face {
    return this.tape.get(place) ?? { name: cycle(this.filler, this.fillerStart - place) };
  }

  spin(filler: string[], delay: number): void {
    this.tape = new Map(this.faces.map((face, row) => [0 - row, face]));
    this.filler = filler;
    this.fillerStart = Math.floor(Math.random() * filler.length);
    this.position = 0;
    this.speed = 0;
    this.age = -delay;
    this.phase = "spinning";
  }

  advance(milliseconds: number): void {
    if (this.phase !== "spinning") return;
    this.age += milliseconds;
    if (this.age < TIMINGS.reel.windUp) {
      this.position = -WIND_UP * swell((Math.max(0, this.age) / TIMINGS.reel.windUp) ** 1.6);
      return;
    }
    this.speed ||= REEL_SPEED.full;
    this.position += this.speed * milliseconds;
  }

  /** Puts the faces on the tape `distance` cells ahead, and returns the run up to them. */
  aim(faces: Face[], distance: number): (progress: number) => void {
    const from = this.position;
    const stop = Math.ceil(from) + distance;
    for (const [row, face] of faces.entries()) this.tape.set(stop - row, face);
    this.phase = "landing";
    return (progress) => {
      this.position = lerp(from, stop, progress);
    };
  }

  /** Returns the run past the stop and back. */
  bounce(): (progress: number) => void {
    const stop = this.position;
    this.speed = 0;
    return (progress) => {
      this.position = stop + OVERRUN * swell(progress ** 0.55) * (1 - progress * 0.5);
    };
  }

  rest(faces: Face[]): void {
    this.faces = faces;
    this.phase = "still";
  }
}
