/** What is on the reels and over them. The renderer draws this, and `screen()` reports it. */

import type { Cell, CellFactor, Coin, Grid } from "../protocol/types";
import type { Pen } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { type Face, Reel } from "./reel";

export interface Pose {
  scale: number;
  /** Its width as a share of its height, while it turns over. */
  turn?: number;
  opacity?: number;
}

/** A wild that fills its reel, grown from `row`. */
export interface TallWild {
  name: string;
  row: number;
  growth: number;
  stuck: boolean;
}

/** What a feature lays over the reels. */
export interface Overlay {
  /** The reels that it is drawn in place of. It goes when one of them spins. */
  readonly hides: number[];
  draw(pen: Pen): void;
}

export const keyOf = ({ col, row }: Cell): string => `${col},${row}`;

/** Orders cells column by column. */
export const byCell = (a: Cell, b: Cell): number => a.col - b.col || a.row - b.row;

/** Each cell once. */
export function distinct<Item extends Cell>(cells: Item[]): Item[] {
  return [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()];
}

/** The symbol `name`, with all that is known of the coin but its cell. */
export function coinFace(name: string, { col: _col, row: _row, ...worth }: Coin): Face {
  return { name, ...worth };
}

export function facesOf(grid: Grid, coins: Coin[], bombs: CellFactor[] = []): Face[][] {
  const byKey = new Map(coins.map((coin) => [keyOf(coin), coin]));
  const factors = new Map(bombs.map((bomb) => [keyOf(bomb), bomb.factor]));
  return grid.map((column, col) =>
    column.map((name, row) => {
      const key = keyOf({ col, row });
      const [coin, factor] = [byKey.get(key), factors.get(key)];
      if (factor !== undefined) return { name, factor };
      return coin ? coinFace(name, coin) : { name };
    }),
  );
}

export class Board {
  readonly reels: Reel[];
  readonly poses = new Map<string, Pose>();
  /** The phase of the win animation in each cell that is playing one. */
  readonly acts = new Map<string, number>();
  readonly tallWilds = new Map<number, TallWild>();
  readonly overlays = new Set<Overlay>();
  /** The cells that stay bright while the rest are dimmed. */
  spotlight: Set<string> | null = null;
  /** How far the rest have been dimmed, from 0 to 1. */
  dimness = 1;
  /** How far a band of light has swept across the bright symbols, from 0 to 1. */
  sheen = 0;

  /** `ways` is null unless the game has variable rows. */
  constructor(
    faces: Face[][],
    public ways: number | null = null,
  ) {
    this.reels = faces.map((column) => new Reel(column));
  }

  /** One height a reel. */
  get rows(): number[] {
    return this.reels.map((reel) => reel.faces.length);
  }

  get faces(): Face[][] {
    return this.reels.map((reel) => reel.faces);
  }

  get grid(): Grid {
    return this.faces.map((column) => column.map(({ name }) => name));
  }

  /** Those on the reels that stand still, column by column. */
  get coins(): Coin[] {
    return this.reels.flatMap(({ faces, moving }, col) =>
      faces.flatMap(({ name: _name, value, ...rest }, row) =>
        moving || value === undefined ? [] : [{ col, row, value, ...rest }],
      ),
    );
  }

  /** Likewise. */
  get bombs(): CellFactor[] {
    return this.reels.flatMap(({ faces, moving }, col) =>
      faces.flatMap(({ factor }, row) => (moving || factor === undefined ? [] : [{ col, row, factor }])),
    );
  }

  hasRows(rows: number[]): boolean {
    const { reels } = this;
    return rows.length === reels.length && reels.every(({ faces }, col) => faces.length === rows[col]);
  }

  /** A board that shows the same but for overlays, and can change while this one stays as it is. */
  copy(): Board {
    const copy = new Board(this.faces, this.ways);
    for (const [col, wild] of this.tallWilds) copy.tallWilds.set(col, { ...wild });
    return copy;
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

  overlayHiding(col: number): Overlay | undefined {
    return [...this.overlays].find(({ hides }) => hides.includes(col));
  }

  isDimmed(cell: Cell): boolean {
    return this.spotlight?.has(keyOf(cell)) === false;
  }

  light(cells: Cell[] | null): void {
    this.dimness = 1;
    this.spotlight = cells && new Set(cells.map(keyOf));
  }
}
