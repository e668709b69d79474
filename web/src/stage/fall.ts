/** Symbols that fall down one reel. Places are in rows from its top, and times in milliseconds. */

import { clamp, swell } from "../shared/easing";

/** How long a symbol takes from rest to fall the height of its reel. */
const WHOLE_FALL = 330;
/** Each symbol sets off this long after the one beneath it, so that none can catch up with another. */
const ROW_STAGGER = 20;
const SETTLING = 210;
/** How high a symbol rebounds from the longest fall, as a share of its reel. */
const REBOUND = 0.02;

export interface Piece<Load> {
  load: Load;
  from: number;
  to: number;
  delay: number;
}

export class Fall<Load> {
  /** A tween moves it on. */
  elapsed = 0;
  /** From 0 to 1. Symbols that wait to leave grow dim, so as not to pass for the next board's. */
  dimness = 0;
  readonly pieces: Piece<Load>[];

  /** `moves` are from the top down, and `rows` of them would fill the reel. */
  private constructor(
    readonly rows: number,
    moves: Omit<Piece<Load>, "delay">[],
    readonly isLeaving: boolean,
    stagger = ROW_STAGGER,
  ) {
    const falling = moves.filter(({ from, to }) => to > from).length;
    this.pieces = moves.map((move, index) => ({
      ...move,
      delay: Math.max(0, falling - 1 - index) * stagger,
    }));
  }

  /** A whole reel drops out through its foot. */
  static out<Load>(loads: Load[]): Fall<Load> {
    const moves = loads.map((load, row) => ({ load, from: row, to: row + loads.length }));
    return new Fall(loads.length, moves, true);
  }

  /** A reel comes to show `loads`. The lowest of them stood in the `kept` rows, and the rest come from above. */
  static into<Load>(loads: Load[], kept: number[] = [], stagger?: number): Fall<Load> {
    const fresh = loads.length - kept.length;
    const moves = loads.map((load, row) => ({ load, from: kept[row - fresh] ?? row - fresh, to: row }));
    return new Fall(loads.length, moves, false, stagger);
  }

  /** When the last symbol sets off. */
  get lastStart(): number {
    return Math.max(...this.pieces.map(({ delay }) => delay));
  }

  get lastLanding(): number {
    return Math.max(...this.pieces.map((piece) => this.landingOf(piece)));
  }

  get duration(): number {
    return this.lastLanding + (this.isLeaving ? 0 : SETTLING);
  }

  /** `impact` runs from 0 to 1 once it has landed. */
  placeOf(piece: Piece<Load>): { row: number; impact: number } {
    const { from, to, delay } = piece;
    const sinceLanding = this.elapsed - this.landingOf(piece);
    if (to === from || (this.isLeaving && sinceLanding >= 0)) return { row: to, impact: 0 };
    if (sinceLanding < 0)
      return { row: from + this.rows * (Math.max(0, this.elapsed - delay) / WHOLE_FALL) ** 2, impact: 0 };
    const impact = clamp(sinceLanding / SETTLING);
    const rebound = REBOUND * Math.sqrt((to - from) * this.rows) * swell(clamp(impact * 1.6 - 0.4));
    return { row: to - rebound, impact };
  }

  private landingOf({ from, to, delay }: Piece<Load>): number {
    return delay + WHOLE_FALL * Math.sqrt((to - from) / this.rows);
  }
}
