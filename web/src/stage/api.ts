/** All that the rest of the page knows of the stage. */

import type { CellFactor, Coin, GameView, Grid, Jackpot, RoundEvent } from "../protocol/types";

export type Speed = "normal" | "turbo" | "instant";

/** The options chosen in a round, by their numbers, so that it looks the same each time that it is shown. */
export interface ChoiceLog {
  /** The next `count` that were chosen when the round was shown before, or as many as there were. */
  recall(count: number): number[];
  /** Called for each choice as it is shown, recalled or new. */
  note(option: number): void;
}

export interface StageOptions {
  /** The stage fills this element, backdrop and all. */
  host: HTMLElement;
  formatMoney(minorUnits: number): string;
  /** Called with the round's win so far, as it counts up. */
  onWin(minorUnits: number): void;
  /** Called with a fault in drawing between rounds. In a round, `show` rejects with it. */
  onFault?(error: unknown): void;
  choices?: ChoiceLog;
  /** Time passes only by `advance`. */
  hasManualClock?: boolean;
}

/** The CSS pixels that the controls cover at each edge. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export type Caption = { label: string; text: string }[];

/** What the stage is drawing now. Each feature adds its own keys to this interface. */
export interface Screen {
  grid: Grid;
  /** The number of cells on each reel. */
  heights: number[];
  /** Null unless the game has variable rows. */
  ways: number | null;
  coins: Coin[];
  bombs: CellFactor[];
  stuckReels: number[];
  spinningReels: number[];
  /** Where each cell is, in CSS pixels from the host's top left corner. */
  cells: { x: number; y: number; width: number; height: number }[][];
}

export interface StageApi {
  readonly canvas: HTMLCanvasElement;
  /** Draws a game's opening board, in `view.theme`. Rejects if a theme image cannot be read. */
  setGame(view: GameView): Promise<void>;
  setJackpots(ladder: Jackpot[]): void;
  /** Shows the first lines for a moment, when the player changes how many. */
  previewLines(lines: number): void;
  setInsets(insets: Insets): void;
  /** Meters painted on the canvas while a picture or a clip is taken; null removes them. */
  setCaption(meters: Caption | null): void;
  setSpeed(speed: Speed): void;
  setMuted(muted: boolean): void;
  /** Whether the stage makes the player's choices itself. Otherwise it lays a DOM button on each option. */
  setAutoPick(auto: boolean): void;
  /** Clears the last round and sets the reels spinning, until a `spin` event lands them. */
  startRound(): void;
  /** Tells of the events to come, so that their pictures can be painted ahead. */
  prepare(events: RoundEvent[]): void;
  /** Gives up a round: the reels come back to the board that they left. */
  abandonRound(): void;
  /** Resolves once the view has settled. Throws on an event that has no handler, or if a frame cannot be drawn. */
  show(event: RoundEvent): Promise<void>;
  /** A manual clock stands still during this work, such as dealing a round or saving it. */
  hold<Result>(work: Promise<Result>): Promise<Result>;
  /** Moves a manual clock on, and resolves once that moment has been drawn. */
  advance(milliseconds: number): Promise<void>;
  /** Hurries the event on show to its end. */
  skip(): void;
  screen(): Screen;
  /** The game's sound, for a video clip. Muting does not silence it. */
  audioStream(until: AbortSignal): MediaStream;
}
