/** What is on the reels and over them. The renderer draws this, and `screen()` reports it. */

import type { Cell, Coin, Grid, Jackpot } from "../protocol/record";
import { cycle } from "../shared/cycle";
import { type Face, Reel } from "./reel";

export interface Pose {
  scale: number;
  /** Its width as a share of its height, while it turns over. */
  turn?: number;
}

/** A wild that fills its reel, grown from `row`. */
export interface TallWild {
  name: string;
  row: number;
  growth: number;
  stuck: boolean;
}

export interface Walker extends Cell {
  name: string;
}

export const keyOf = ({ col, row }: Cell): string => `${col},${row}`;

export function facesOf(grid: Grid, coins: Coin[]): Face[][] {
  const values = new Map(coins.map((coin) => [keyOf(coin), coin.value]));
  return grid.map((column, col) =>
    column.map((name, row) => {
      const value = values.get(keyOf({ col, row }));
      return value === undefined ? { name } : { name, value };
    }),
  );
}

export class Board {
  readonly reels: Reel[];
  readonly poses = new Map<string, Pose>();
  readonly tallWilds = new Map<number, TallWild>();
  walkers: Walker[] = [];
  /** During hold-and-win: its coin, what spins behind, and the coins that lie over the reels. */
  hold: { symbol: string; alphabet: string[]; coins: Map<string, Coin> } | null = null;
  /** The cells that stay bright while the rest are dimmed. */
  spotlight: Set<string> | null = null;
  /** How far a band of light has swept across the bright symbols, from 0 to 1. */
  sheen = 0;

  constructor(
    faces: Face[][],
    /** The values at which the coins on show are jackpots. */
    public jackpots: Jackpot[],
  ) {
    this.reels = faces.map((column) => new Reel(column));
  }

  get faces(): Face[][] {
    return this.reels.map((reel) => reel.faces);
  }

  get grid(): Grid {
    return this.faces.map((column) => column.map(({ name }) => name));
  }

  /** Column by column. */
  get coins(): Coin[] {
    return this.reels.flatMap((reel, col) =>
      reel.faces.flatMap((face, row) => {
        const onReel = reel.moving ? undefined : face.value;
        const value = this.hold?.coins.get(keyOf({ col, row }))?.value ?? onReel;
        return value === undefined ? [] : [{ col, row, value }];
      }),
    );
  }

  faceAt({ col, row }: Cell): Face {
    return cycle(cycle(this.reels, col).faces, row);
  }

  setFace({ col, row }: Cell, face: Face): void {
    const reel = cycle(this.reels, col);
    reel.faces = reel.faces.with(row, face);
  }

  setFaces(faces: Face[][]): void {
    for (const [col, reel] of this.reels.entries()) reel.rest(cycle(faces, col));
  }

  light(cells: Cell[] | null): void {
    this.spotlight = cells && new Set(cells.map(keyOf));
  }
}
