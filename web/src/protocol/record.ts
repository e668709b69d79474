/** The round record as the maths writes it. Money is in minor units; reels and rows count from 0. */

export interface Cell {
  col: number;
  row: number;
}

/** Symbol names: a list of columns, top row first. Columns may differ in height. */
export type Grid = string[][];

export interface Coin extends Cell {
  value: number;
  /** The jackpot that the coin drew, if it drew one. */
  jackpot?: string;
}

export interface Jackpot {
  name: string;
  value: number;
}

export type PayMode = "line" | "ways" | "consecutive" | "scatter";
export type BonusKind = "hold_and_win" | "free_spins" | "pick" | "walking_wilds";

/** The whole board after an event, with the value of each coin that it shows. */
interface Board {
  grid: Grid;
  coins: Coin[];
}

/** Money that an event adds, and the round's win so far with it. */
interface Payment {
  amount: number;
  round_win: number;
}

export interface SpinEvent extends Board {
  type: "spin";
  /** The bonus that this spin belongs to; null for the paid spin. */
  bonus: string | null;
  stops: number[];
  /** Reels that do not spin. `grid` shows their wilds, and the walkers. */
  stuck_reels: number[];
  walkers: Cell[];
  /** Reels that can really complete a trigger, given the reels to their left. */
  suspense: number[];
  /** A coin with one of these values shows its name. */
  jackpots: Jackpot[];
}

export interface StepEvent<Type extends string> extends Board {
  type: Type;
  /** The cells that changed. */
  cells: Cell[];
}

export interface RevealEvent extends StepEvent<"reveal"> {
  shared: boolean;
}

export interface ExpandEvent extends Board {
  type: "expand";
  /** The wilds that fill their reels. */
  cells: Cell[];
  /** Those reels now stay wild until the bonus ends. */
  sticks: boolean;
}

export interface Win {
  mode: PayMode;
  symbol: string;
  /** Reels in the run, or scatters in view. */
  count: number;
  cells: Cell[];
  /** The index of the payline and its row on every reel; null unless `mode` is "line". */
  line: number | null;
  path: number[] | null;
  /** 1 unless `mode` is "ways". */
  ways: number;
  /** The factors that counted in this win. */
  factors: (Cell & { factor: number })[];
  /** The split symbols that counted more than once. */
  splits: (Cell & { count: number })[];
  /** The win before factors and before the bonus's multiplier. */
  plain_amount: number;
  amount: number;
}

export interface WinsEvent extends Payment {
  type: "wins";
  wins: Win[];
  /** The bonus's multiplier, already in every `amount`. */
  multiplier: number;
  /** False while the round has returned no more than its stake. */
  celebrate: boolean;
}

interface BonusEvent<Type extends string> {
  type: Type;
  bonus: string;
}

export interface TriggerEvent extends BonusEvent<"trigger"> {
  kind: BonusKind;
  /** Empty for a bonus that starts by chance. */
  cells: Cell[];
}

interface HeldCoins {
  /** Every held coin, column by column. */
  coins: Coin[];
  respins_left: number;
  /** The sum of `coins`. */
  total: number;
}

export interface HoldStartEvent extends BonusEvent<"hold_start">, HeldCoins {
  /** The coin's symbol. */
  symbol: string;
  /** What spins behind the held coins. */
  alphabet: string[];
  jackpots: Jackpot[];
  full_grid_prize: number;
}

export interface HoldRespinEvent extends BonusEvent<"hold_respin">, HeldCoins {
  /** What each cell landed on; a held cell shows the coin. */
  grid: Grid;
  new_coins: Coin[];
  refilled: boolean;
}

export interface HoldEndEvent extends BonusEvent<"hold_end">, Payment {
  /** The coins in the order collected, each with the running total. */
  collected: (Coin & { total: number })[];
  /** 0 unless the grid is full. */
  full_grid_prize: number;
}

export interface FreeStartEvent extends BonusEvent<"free_start"> {
  spins: number;
  multiplier: number;
}

/** Comes before the `spin` of each free spin. */
export interface FreeSpinEvent extends BonusEvent<"free_spin"> {
  /** From 1. */
  number: number;
  /** After this one. */
  spins_left: number;
  multiplier: number;
}

export interface RetriggerEvent extends BonusEvent<"retrigger"> {
  spins: number;
  spins_left: number;
  /** The trigger symbols; empty when something else, such as a win, gave the spins. */
  cells: Cell[];
}

export interface EndPrizeEvent extends BonusEvent<"end_prize">, Payment {
  /** Every prize that could have been drawn. */
  prizes: number[];
}

/** Closes free spins or walking wilds. `total` has been paid already, win by win. */
export interface SpinsEndEvent<Type extends string> extends BonusEvent<Type> {
  spins: number;
  total: number;
}

export interface PickStartEvent extends BonusEvent<"pick_start"> {
  boxes: number;
  picks: number;
}

/** Whichever box the player opens next holds `amount`. */
export interface PickEvent extends BonusEvent<"pick">, Payment {
  picks_left: number;
  total: number;
}

export interface PickEndEvent extends BonusEvent<"pick_end"> {
  unopened: number[];
  total: number;
}

/** `walk_start` names the first walkers, and `walk_join` those that a respin adds. */
export interface WalkersEvent<Type extends string> extends BonusEvent<Type> {
  symbol: string;
  cells: Cell[];
}

export interface WalkEvent extends BonusEvent<"walk"> {
  /** `to` is null for a walker that leaves the board. */
  moves: { from: Cell; to: Cell | null }[];
  step: number;
}

export type WinTier = "none" | "return" | "win" | "big" | "mega" | "epic";

export interface RoundEndEvent {
  type: "round_end";
  win: number;
  /** "return" is a win at or below the stake. */
  tier: WinTier;
  /** The win at which each tier that this round reached begins, for the count-up. */
  thresholds: { tier: WinTier; win: number }[];
}

export type RoundEvent =
  | SpinEvent
  | RevealEvent
  | StepEvent<"transform">
  | StepEvent<"upgrade">
  | ExpandEvent
  | WinsEvent
  | TriggerEvent
  | HoldStartEvent
  | HoldRespinEvent
  | HoldEndEvent
  | FreeStartEvent
  | FreeSpinEvent
  | RetriggerEvent
  | EndPrizeEvent
  | SpinsEndEvent<"free_end">
  | PickStartEvent
  | PickEvent
  | PickEndEvent
  | WalkersEvent<"walk_start">
  | WalkEvent
  | WalkersEvent<"walk_join">
  | SpinsEndEvent<"walk_end">
  | RoundEndEvent;

export interface RoundRecord {
  format: 1;
  game: string;
  game_hash: string;
  bet: number;
  /** 0 for a game with no paylines. */
  lines: number;
  /** Null for a replay. */
  seed: string | null;
  /** "script" for a scripted round. */
  scenario: string | null;
  draws: number[];
  win: number;
  events: RoundEvent[];
}
