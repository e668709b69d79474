import type { Cell, SpinEvent, Win } from "../protocol/types";
import type { Pen } from "../shared/canvas/pen";
import type { Mood } from "../skins/skin";
import type { Screen } from "./api";
import type { Board } from "./board";
import type { Face } from "./reel";

export interface Counter {
  /** Asked for on each frame, since the language can change. */
  label(): string;
  value: number;
  format?: (value: number) => string;
  /** Shows the value as that many lamps too, out of this number. */
  lamps?: number;
  /** A symbol to show in place of the value. */
  symbol?: string;
  /** From 0 to 1, while it draws the eye. */
  pulse?: number;
  alarm?: boolean;
}

/** What a scene keeps of the cascades of its latest spin. */
export interface Chain {
  /** In force on the board. Like `bombs`, it is among the scene's counters only if it can be more than 1. */
  readonly multiplier: Counter;
  /** The factor by which the spin's bombs have multiplied its win. */
  readonly bombs: Counter;
  readonly win: Counter;
  /** The number of the board in view, from 1. */
  board: number;
  /** Whether that board's wins were worth a celebration. */
  isCelebrated: boolean;
  /** Its part of `slot.screen()`. */
  screen(): Partial<Screen>;
}

/** All that the base game, or one bonus, has on the stage. A bonus extends it, and overrides what it needs. */
export class Scene {
  /** In the order in which they stand. */
  readonly counters = new Set<Counter>();
  /** The counter from which a multiplier on every win flies. */
  multiplier: Counter | null = null;
  /** The same, for a multiplier on what is collected. */
  collectMultiplier: Counter | null = null;
  /** Null unless its spins cascade. */
  chain: Chain | null = null;
  /** It draws something of its own where the logo would be. */
  hidesLogo = false;
  /** Null shows the game's tagline. */
  note: string | null = null;
  /** The wins of its board. */
  wins: Win[] = [];

  constructor(
    readonly board: Board,
    /** Its light and its music. */
    readonly mood: Mood,
  ) {}

  /** The board that it leaves in view when it closes. */
  get lastBoard(): Board {
    return this.board;
  }

  /** Whether a face cannot win here, and so is drained of colour. */
  isGhost(_face: Face): boolean {
    return false;
  }

  /** Whether `draw` takes the place of what the reel shows in a cell. */
  covers(_cell: Cell): boolean {
    return false;
  }

  /** Draws what lies over the reels. */
  draw(_pen: Pen): void {}

  /** Its part of `slot.screen()`. */
  screen(): Partial<Screen> {
    return {};
  }

  /** Called as its reels set off for a spin. */
  beginSpin(_event: SpinEvent): void {}

  /** Called when the language has changed, which its note has not followed. */
  reword(): void {
    this.note = null;
  }

  /** Called when the canvas has changed its size, or the player has come or gone. */
  refresh(): void {}
}
