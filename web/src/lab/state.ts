/** All that the lab's page shows. */
import type { Refusal } from "../protocol/calls";
import type { GameView } from "../protocol/game";
import type { Price, Sheet, SimulationNews, Tree, TuningNews } from "./calls";

export interface Draft {
  text: string;
  /** The game that the edits started from. */
  start: string;
  /** It has a game file's shape, so the forms can show it, though a value in it may be wrong. */
  fitsForms: boolean;
}

export interface GoodGame {
  text: string;
  price: Price;
  view: GameView;
}

export interface Simulation {
  game: string;
  rounds: number;
  news: SimulationNews | null;
  report: Tree | null;
  /** Null once it has ended. */
  cancel: (() => void) | null;
}

export interface Notice {
  text: string;
  isError?: boolean;
  /** It tells of work under way, and stays until that ends. */
  isPending?: boolean;
  /** Shown for the user to follow or copy. */
  link?: string;
  action?: { label: string; run: () => void };
}

export interface State {
  /** How much of Python has loaded, up to 1. */
  loaded: number;
  /** Why the maths is not running. */
  failure: string | null;
  draft: Draft;
  /** The maths has yet to answer for the draft. */
  checking: boolean;
  /** What is wrong with the draft. */
  fault: Refusal | null;
  /** The last game that was valid. Everything priced, played or downloaded is this one. */
  good: GoodGame | null;
  /** These two run ahead of `good`, since each is shown as soon as it is known. */
  price: Price | null;
  view: GameView | null;
  startPrice: (Price & { game: string }) | null;
  sheet: (Sheet & { game: string }) | null;
  simulation: Simulation | null;
  tuning: { news: TuningNews | null; cancel: () => void } | null;
  notice: Notice | null;
}
