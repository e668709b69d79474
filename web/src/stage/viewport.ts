import type { GameView } from "../protocol/types";
import type { Box, Size } from "../shared/canvas/pen";
import type { Skin } from "../skins/skin";
import type { Insets } from "./api";
import type { Board } from "./board";
import { LruCache } from "./cache";
import { type Layout, layOut } from "./layout";
import { Sprites } from "./sprites";

/** The room that the page gives the stage, in CSS pixels. */
export interface HostMeasures extends Size {
  insets: Insets;
  pixelRatio: number;
}

/** A 4K screen's worth. Beyond it nobody sees the difference, and frames get slow. */
const MOST_PIXELS = 3840 * 2160;
/** The least room that is laid out, in CSS pixels, even in a host that is hidden. */
const LEAST_ROOM = 120;
/** Besides the game's own: the one on show, and those that the understudy has reached. */
const LAYOUTS_KEPT = 3;

/** A game in its skin, on a canvas of one size. */
export class Viewport {
  /** In device pixels. */
  readonly size: Size;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  private readonly area: Box;
  /** For the heights of the game's own board. */
  private readonly home: Sprites;
  private readonly byRows = new LruCache<Sprites>(LAYOUTS_KEPT);
  private last: { rows: number[]; sprites: Sprites } | null = null;

  constructor(
    readonly view: GameView,
    readonly skin: Skin,
    readonly measures: HostMeasures,
    /** Its pictures are taken over, if they are of this skin and these sizes. */
    before?: Viewport,
  ) {
    const { insets, pixelRatio } = measures;
    const [width, height] = [Math.max(measures.width, LEAST_ROOM), Math.max(measures.height, LEAST_ROOM)];
    const ratio = Math.min(pixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    this.ratio = ratio;
    this.size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    this.area = {
      x: insets.left * ratio,
      y: insets.top * ratio,
      width: Math.max(width - insets.left - insets.right, LEAST_ROOM) * ratio,
      height: Math.max(height - insets.top - insets.bottom, LEAST_ROOM) * ratio,
    };
    const layout = this.layoutFor(view.rows);
    const fits = JSON.stringify([before?.home.layout, before?.size]) === JSON.stringify([layout, this.size]);
    this.home = fits && before?.skin === skin ? before.home : new Sprites(skin, layout, this.size);
  }

  layoutFor(rows: number[]): Layout {
    const { area, ratio, view } = this;
    return layOut({ area, ratio, rows, jackpots: view.quote.jackpots.length, stretches: "heights" in view });
  }

  /** The layout and pictures for a board's heights. A frame asks hundreds of times. */
  spritesFor(board: Board): Sprites {
    if (this.home.layout.stretches) return this.home;
    if (!this.last || !board.hasRows(this.last.rows))
      this.last = { rows: board.rows, sprites: this.fit(board.rows) };
    return this.last.sprites;
  }

  private fit(rows: number[]): Sprites {
    const { view, skin, size, home } = this;
    if (String(rows) === String(view.rows)) return home;
    // An announcement stays where it is, though the board behind it changes its heights.
    const layout = { ...this.layoutFor(rows), middle: home.layout.middle };
    return this.byRows.get(String(rows), () => new Sprites(skin, layout, size, home));
  }
}
