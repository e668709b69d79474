/** Made by `python3 -m build_scripts schemas`. Change its sources in py_maths, not this file. */

export type FromMaths = RoundRecord | CatalogueEntry | SkinSheet;
export type RoundEvent =
  | SpinEvent
  | RevealEvent
  | TransformEvent
  | UpgradeEvent
  | GiantEvent
  | ExpandEvent
  | FillEvent
  | WinsEvent
  | CascadeEvent
  | BombsEvent
  | TriggerEvent
  | RoundEndEvent
  | HoldStartEvent
  | HoldRespinEvent
  | HoldSpecialEvent
  | HoldLeaveEvent
  | HoldUnlockEvent
  | HoldEndEvent
  | FreeStartEvent
  | FreeSpinEvent
  | RetriggerEvent
  | MeterEvent
  | EndPrizeEvent
  | FreeEndEvent
  | PickStartEvent
  | PickEvent
  | PickEndEvent
  | WalkStartEvent
  | WalkEvent
  | WalkJoinEvent
  | WalkEndEvent;
export type Grid = string[][];
export type BonusKind = "hold_and_win" | "free_spins" | "pick" | "walking_wilds";
export type WinTier = "none" | "return" | "win" | "big" | "mega" | "epic";
export type Effect = "collect" | "pay" | "multiply" | "extra_respin";
export type PayMode = "line" | "ways" | "consecutive" | "anywhere" | "cluster" | "scatter";
export type Words = Phrase | SymbolName | GivenName | Listing | string | number;
/**
 * a base64 `data:` URL of a PNG, JPEG, WebP, GIF or SVG image
 */
export type Image = string;
/**
 * a colour such as "#c81e1e"
 */
export type Colour = string;
export type Medium = "picture" | "sound" | "font";

/**
 * Money is in minor units. Reels and rows count from 0.
 */
export interface RoundRecord {
  format: 1;
  game: string;
  game_hash: string;
  bet: number;
  /**
   * 0 for a game with no paylines.
   */
  lines: number;
  /**
   * Left out for the base mode, as `stake` is.
   */
  mode?: string;
  /**
   * What the round cost. Without it, the bet.
   */
  stake?: number;
  /**
   * Null for a replay.
   */
  seed: string | null;
  /**
   * Its name, or "script" for a scripted round.
   */
  scenario: string | null;
  draws: number[];
  win: number;
  /**
   * @minItems 2
   */
  events: RoundEvent[];
  /**
   * On the replay of a round that was played before a correction to the maths, a sentence that says so.
   */
  predates?: string;
}
export interface SpinEvent {
  type: "spin";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The bonus that this spin belongs to; null for the paid spin.
   */
  bonus: string | null;
  stops: number[];
  /**
   * Reels that do not spin. `grid` shows their wilds, and the walkers.
   */
  stuck_reels: number[];
  walkers: Cell[];
  /**
   * Reels that can really complete a trigger, given the reels to their left.
   */
  suspense: number[];
  /**
   * The jackpots that this spin's coins could draw.
   */
  jackpots: Jackpot[];
  /**
   * Those of the `giant` events to come. What `grid` and `coins` have on their reels never pays.
   */
  giants?: Giant[];
  /**
   * Through this board, in a game whose reels vary in height.
   */
  ways?: number;
  /**
   * On this board's wins. Only in a game that cascades, as `bombs` are.
   */
  cascade_multiplier?: number;
  bombs?: CellFactor[];
}
export interface Coin {
  col: number;
  row: number;
  value: number;
  /**
   * The jackpot that the coin drew, if it drew one.
   */
  jackpot?: string;
  /**
   * Only on a special coin.
   */
  symbol?: string;
}
export interface Cell {
  col: number;
  row: number;
}
export interface Jackpot {
  name: string;
  value: number;
}
export interface Giant {
  symbol: string;
  reels: number[];
  /**
   * Every one that could have been drawn.
   */
  symbols: string[];
}
export interface CellFactor {
  col: number;
  row: number;
  factor: number;
}
export interface RevealEvent {
  type: "reveal";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The cells that changed.
   */
  cells: Cell[];
  shared: boolean;
}
export interface TransformEvent {
  type: "transform";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The cells that changed.
   */
  cells: Cell[];
}
export interface UpgradeEvent {
  type: "upgrade";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The cells that changed.
   */
  cells: Cell[];
}
/**
 * `cells` are all those that the giant covers.
 */
export interface GiantEvent {
  type: "giant";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The cells that changed.
   */
  cells: Cell[];
  symbol: string;
  reels: number[];
}
export interface ExpandEvent {
  type: "expand";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The wilds that fill their reels.
   */
  cells: Cell[];
  /**
   * Those reels stay wild until the bonus ends.
   */
  sticks: boolean;
}
/**
 * An expanding symbol fills its reels, for the `wins` that follow and for nothing else.
 */
export interface FillEvent {
  type: "fill";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The cells that changed.
   */
  cells: Cell[];
  symbol: string;
  reels: number[];
}
export interface WinsEvent {
  type: "wins";
  amount: number;
  /**
   * The round's win so far, with `amount`.
   */
  round_win: number;
  /**
   * On the payment that reaches the max win and so ends the round: what was won, before it was cut.
   */
  uncapped_amount?: number;
  /**
   * True on the payment that ends a Big, Mega or Epic win, which `round_end` then counts up.
   */
  awaits_count_up?: boolean;
  /**
   * @minItems 1
   */
  wins: Win[];
  /**
   * The bonus's multiplier, already in every `amount`.
   */
  multiplier: number;
  /**
   * False while the round has returned no more than its stake.
   */
  celebrate: boolean;
  /**
   * In a game that cascades. It is already in every `amount` but those of "scatter" wins.
   */
  cascade_multiplier?: number;
  /**
   * In a game that cascades, what the spin has won so far.
   */
  spin_win?: number;
}
export interface Win {
  mode: "line" | "ways" | "consecutive" | "anywhere" | "cluster" | "scatter" | "collect";
  symbol: string;
  /**
   * Reels in the run, or else the cells or coins that win.
   */
  count: number;
  cells: Cell[];
  /**
   * The payline's index; null unless `mode` is "line".
   */
  line: number | null;
  /**
   * The payline's row on every reel.
   */
  path: number[] | null;
  /**
   * True on a line that is won from its right end.
   */
  from_right?: boolean;
  /**
   * On a win for any mix of several symbols, of which `symbol` is the first.
   */
  symbols?: string[];
  /**
   * 1 unless `mode` is "ways".
   */
  ways: number;
  /**
   * The factors that counted in this win. They multiply all of it, unless `mode` is "ways".
   */
  factors: CellFactor[];
  /**
   * True if it is their sum that multiplies the win, and not their product.
   */
  factors_add?: boolean;
  /**
   * In a ways win with factors, its ways by the factor that each carries in all, rising.
   */
  ways_by_factor?: WaysWithFactor[];
  /**
   * The split symbols that counted more than once.
   */
  splits: CellSplit[];
  /**
   * Before factors, and before the bonus's multiplier.
   */
  plain_amount: number;
  amount: number;
  /**
   * In a "collect" win, of which each collector has its own. A meter's multiplier is a factor on it.
   */
  collector?: Cell;
  /**
   * Those that it collects.
   */
  coins?: Coin[];
  /**
   * What it has collected after each of `coins`, before any multiplier.
   */
  running_totals?: number[];
}
export interface WaysWithFactor {
  ways: number;
  /**
   * What those ways pay together, before `factor`.
   */
  plain_amount: number;
  factor: number;
}
export interface CellSplit {
  col: number;
  row: number;
  count: number;
}
/**
 * The winning cells go, the rest of each reel drops in order, and new symbols fall in above.
 */
export interface CascadeEvent {
  type: "cascade";
  /**
   * The whole board after the event.
   */
  grid: Grid;
  coins: Coin[];
  /**
   * The number of the new board. The one that the spin landed on is 1.
   */
  board: number;
  /**
   * Cells of the board before.
   */
  removed: Cell[];
  /**
   * All those on the new board.
   */
  bombs: CellFactor[];
  /**
   * On the new board's wins.
   */
  multiplier: number;
}
/**
 * The bombs on a spin's last board multiply its wins. `amount` is what that adds.
 */
export interface BombsEvent {
  type: "bombs";
  amount: number;
  /**
   * The round's win so far, with `amount`.
   */
  round_win: number;
  /**
   * On the payment that reaches the max win and so ends the round: what was won, before it was cut.
   */
  uncapped_amount?: number;
  /**
   * True on the payment that ends a Big, Mega or Epic win, which `round_end` then counts up.
   */
  awaits_count_up?: boolean;
  bombs: CellFactor[];
  /**
   * The sum of theirs.
   */
  factor: number;
  /**
   * The wins that it multiplies, which have been paid once already.
   */
  plain_amount: number;
  spin_win: number;
  celebrate: boolean;
}
export interface TriggerEvent {
  type: "trigger";
  bonus: string;
  kind: BonusKind;
  /**
   * Empty for a bonus that starts by chance.
   */
  cells: Cell[];
  /**
   * True if this board comes back after the bonus, whose last spin would look like an unpaid win.
   */
  board_returns?: boolean;
}
export interface RoundEndEvent {
  type: "round_end";
  win: number;
  /**
   * A "return" is a win at or below the stake.
   */
  tier: WinTier;
  /**
   * The win at which each tier that this round reached begins, for the count-up.
   */
  thresholds: TierThreshold[];
  /**
   * True if the round reached the game's max win.
   */
  max_win?: boolean;
}
export interface TierThreshold {
  tier: WinTier;
  win: number;
}
export interface HoldStartEvent {
  type: "hold_start";
  bonus: string;
  /**
   * Every held coin that shows a value, column by column.
   */
  coins: Coin[];
  respins_left: number;
  /**
   * The sum of `coins`.
   */
  total: number;
  /**
   * They have locked with no value. Each gets one in its `hold_special`.
   */
  new_specials?: NewSpecial[];
  /**
   * What spins on each reel, if they differ.
   */
  reel_alphabets?: Grid;
  /**
   * The coins held at which each further row opens.
   */
  unlock?: number[];
  /**
   * For ending with at least so many, rising.
   */
  prizes_by_coins?: CountPrize[];
  /**
   * True if only specials are held.
   */
  coins_leave?: boolean;
  /**
   * The plain coin's symbol.
   */
  symbol: string;
  /**
   * What spins behind the held coins.
   */
  alphabet: string[];
  jackpots: Jackpot[];
  full_grid_prize: number;
}
export interface NewSpecial {
  col: number;
  row: number;
  symbol: string;
}
export interface CountPrize {
  coins: number;
  prize: number;
}
export interface HoldRespinEvent {
  type: "hold_respin";
  bonus: string;
  /**
   * Every held coin that shows a value, column by column.
   */
  coins: Coin[];
  respins_left: number;
  /**
   * The sum of `coins`.
   */
  total: number;
  /**
   * They have locked with no value. Each gets one in its `hold_special`.
   */
  new_specials?: NewSpecial[];
  /**
   * What each cell landed on; a held cell shows its coin.
   */
  grid: Grid;
  /**
   * The plain ones.
   */
  new_coins: Coin[];
  refilled: boolean;
}
/**
 * The special in this cell acts. `coins` are as it leaves them.
 */
export interface HoldSpecialEvent {
  type: "hold_special";
  bonus: string;
  /**
   * Every held coin that shows a value, column by column.
   */
  coins: Coin[];
  respins_left: number;
  /**
   * The sum of `coins`.
   */
  total: number;
  col: number;
  row: number;
  symbol: string;
  effect: Effect;
  persistent: boolean;
  is_new: boolean;
  /**
   * The value that it drew when it was new, which is what a payer adds.
   */
  amount: number;
  /**
   * 1 unless it multiplies.
   */
  factor: number;
  /**
   * The coins that it collects, pays or multiplies.
   */
  targets: Cell[];
}
/**
 * The plain coins leave.
 */
export interface HoldLeaveEvent {
  type: "hold_leave";
  bonus: string;
  /**
   * Every held coin that shows a value, column by column.
   */
  coins: Coin[];
  respins_left: number;
  /**
   * The sum of `coins`.
   */
  total: number;
  cells: Cell[];
}
/**
 * Every reel gains empty cells at the top, so each coin's `row` grows by as many.
 */
export interface HoldUnlockEvent {
  type: "hold_unlock";
  bonus: string;
  /**
   * Every held coin that shows a value, column by column.
   */
  coins: Coin[];
  respins_left: number;
  /**
   * The sum of `coins`.
   */
  total: number;
  gained: number;
  /**
   * One height a reel.
   */
  rows: number[];
}
export interface HoldEndEvent {
  type: "hold_end";
  bonus: string;
  amount: number;
  /**
   * The round's win so far, with `amount`.
   */
  round_win: number;
  /**
   * On the payment that reaches the max win and so ends the round: what was won, before it was cut.
   */
  uncapped_amount?: number;
  /**
   * True on the payment that ends a Big, Mega or Epic win, which `round_end` then counts up.
   */
  awaits_count_up?: boolean;
  /**
   * For the number of coins held.
   */
  count_prize?: number;
  collected: CollectedCoin[];
  /**
   * 0 unless the grid is full.
   */
  full_grid_prize: number;
  /**
   * That prize's name on the ladder, which is never a coin's.
   */
  full_grid_name?: string;
}
export interface CollectedCoin {
  col: number;
  row: number;
  value: number;
  /**
   * The jackpot that the coin drew, if it drew one.
   */
  jackpot?: string;
  /**
   * Only on a special coin.
   */
  symbol?: string;
  /**
   * Of the coins collected so far, with this one.
   */
  total: number;
}
export interface FreeStartEvent {
  type: "free_start";
  bonus: string;
  spins: number;
  /**
   * Of the first spin.
   */
  multiplier: number;
  drawn_multiplier?: DrawnMultiplier;
  expanding_symbol?: DrawnSymbol;
  meter?: Meter;
  /**
   * In a game that cascades, those of a spin's boards in turn. The last stands for all later ones.
   */
  cascade_multipliers?: number[];
  /**
   * With those. True if the place among them is kept from spin to spin.
   */
  keeps_multiplier?: boolean;
}
export interface DrawnMultiplier {
  /**
   * Every one that can be drawn.
   */
  factors: number[];
  each_spin: boolean;
}
export interface DrawnSymbol {
  symbol: string;
  /**
   * Every one that could have been drawn.
   */
  symbols: string[];
}
export interface Meter {
  symbol: string;
  levels: MeterLevel[];
}
export interface MeterLevel {
  count: number;
  spins: number;
  multiplier: number;
}
/**
 * Comes before the `spin` of each free spin.
 */
export interface FreeSpinEvent {
  type: "free_spin";
  bonus: string;
  /**
   * From 1.
   */
  number: number;
  /**
   * After this one.
   */
  spins_left: number;
  multiplier: number;
}
export interface RetriggerEvent {
  type: "retrigger";
  bonus: string;
  spins: number;
  spins_left: number;
  /**
   * The trigger symbols; empty when something else, such as a win, gave the spins.
   */
  cells: Cell[];
}
/**
 * Comes after each spin that moves the meter.
 */
export interface MeterEvent {
  type: "meter";
  bonus: string;
  cells: Cell[];
  /**
   * Over the whole bonus. It stops at the top level.
   */
  count: number;
  /**
   * How many have been reached.
   */
  level: number;
  /**
   * On what is collected, from the next spin.
   */
  multiplier: number;
  /**
   * Those that this spin's new levels add.
   */
  spins: number;
  spins_left: number;
}
export interface EndPrizeEvent {
  type: "end_prize";
  bonus: string;
  amount: number;
  /**
   * The round's win so far, with `amount`.
   */
  round_win: number;
  /**
   * On the payment that reaches the max win and so ends the round: what was won, before it was cut.
   */
  uncapped_amount?: number;
  /**
   * True on the payment that ends a Big, Mega or Epic win, which `round_end` then counts up.
   */
  awaits_count_up?: boolean;
  /**
   * Every prize that could have been drawn.
   */
  prizes: number[];
}
export interface FreeEndEvent {
  type: "free_end";
  bonus: string;
  spins: number;
  /**
   * It has been paid already, win by win.
   */
  total: number;
}
export interface PickStartEvent {
  type: "pick_start";
  bonus: string;
  boxes: number;
  picks: number;
}
/**
 * Whichever box the player opens next holds `amount`.
 */
export interface PickEvent {
  type: "pick";
  bonus: string;
  amount: number;
  /**
   * The round's win so far, with `amount`.
   */
  round_win: number;
  /**
   * On the payment that reaches the max win and so ends the round: what was won, before it was cut.
   */
  uncapped_amount?: number;
  /**
   * True on the payment that ends a Big, Mega or Epic win, which `round_end` then counts up.
   */
  awaits_count_up?: boolean;
  picks_left: number;
  total: number;
}
export interface PickEndEvent {
  type: "pick_end";
  bonus: string;
  unopened: number[];
  total: number;
}
export interface WalkStartEvent {
  type: "walk_start";
  bonus: string;
  symbol: string;
  cells: Cell[];
}
export interface WalkEvent {
  type: "walk";
  bonus: string;
  /**
   * `to` is null for a walker that leaves the board.
   */
  moves: WalkerMove[];
  step: number;
}
export interface WalkerMove {
  from: Cell;
  to: Cell | null;
}
/**
 * The walkers that a respin adds.
 */
export interface WalkJoinEvent {
  type: "walk_join";
  bonus: string;
  symbol: string;
  cells: Cell[];
}
export interface WalkEndEvent {
  type: "walk_end";
  bonus: string;
  spins: number;
  /**
   * It has been paid already, win by win.
   */
  total: number;
}
/**
 * A game that the site offers.
 */
export interface CatalogueEntry {
  id: string;
  /**
   * The game file's text.
   */
  text: string;
  view: GameView;
  /**
   * Null for a user's own game, whose RTP is asked of the maths when needed.
   */
  summary: Summary | null;
  /**
   * Of a shipped game.
   */
  shelf?: "featured" | "classic" | "example";
}
export interface GameView {
  name: string;
  game_hash: string;
  /**
   * One height a reel. Where heights vary, the most.
   */
  rows: number[];
  /**
   * Where they vary, those that each reel can draw, rising.
   */
  heights?: number[][];
  /**
   * Only in a game that cascades: those of a paid spin's boards in turn.
   */
  cascade_multipliers?: number[];
  pays_both_ways?: boolean;
  /**
   * Best-paying first.
   */
  symbols: SymbolView[];
  /**
   * The base strips.
   */
  reels: Grid;
  /**
   * The strips of each bonus that has its own.
   */
  bonus_reels: {
    [k: string]: Grid;
  };
  paylines: number[][];
  /**
   * The board to show before the first spin.
   */
  opening_grid: Grid;
  /**
   * Through that board, where heights vary.
   */
  opening_ways?: number;
  /**
   * One entry for each number of lines, rising. The last is the default.
   */
  stakes: Stakes[];
  /**
   * The bet buys the same credits on any number of lines, so a player is offered no choice of them.
   */
  lines_are_fixed: boolean;
  max_bet: number;
  /**
   * At the default bet and lines.
   */
  quote: Quote;
  bonuses: BonusView[];
  /**
   * In total bets.
   */
  max_win: number | null;
  /**
   * Besides the base mode.
   */
  modes: ModeView[];
  /**
   * Short names of the game's mechanics.
   */
  features: string[];
  /**
   * The same, for the page to word.
   */
  feature_phrases: Phrase[];
  scenarios: ScenarioView[];
  theme: Theme;
}
export interface SymbolView {
  name: string;
  role: "wild" | "coin" | "special" | "scatter" | "bonus" | "mystery" | "bomb" | "regular";
  multiplier: number;
  split: SymbolSplit | null;
  /**
   * What it does in hold-and-win, if its role is "special".
   */
  special?: SpecialView;
  /**
   * True if it wins the values of coins on a spin.
   */
  collects?: boolean;
  /**
   * The factors that it can land with, rising.
   */
  bomb?: number[];
}
export interface SymbolSplit {
  of: string;
  count: number;
}
export interface SpecialView {
  effect: Effect;
  persistent: boolean;
  factor: number;
}
export interface Stakes {
  lines: number;
  /**
   * A bet is valid if it is a multiple of this, up to the game's `max_bet`.
   */
  bet_step: number;
  /**
   * The bets to offer, rising.
   */
  bets: number[];
  default_bet: number;
}
/**
 * The prizes at one bet.
 */
export interface Quote {
  bet: number;
  lines: number;
  /**
   * The jackpot ladder, rising.
   */
  jackpots: Jackpot[];
  pays: QuotedPay[];
  rules: QuotedRule[];
}
export interface QuotedPay {
  symbol: string;
  /**
   * If it pays for any mix of several, of which `symbol` is the first.
   */
  symbols?: string[];
  mode: PayMode;
  amounts: QuotedAmount[];
}
export interface QuotedAmount {
  count: number;
  amount: number;
}
export interface QuotedRule {
  title: string;
  /**
   * To show beside it.
   */
  symbol: string | null;
  sentences: string[];
  title_phrase: Words;
  /**
   * The title and the sentences, for the page to word.
   */
  phrases: Phrase[];
  prizes: QuotedPrize[];
  /**
   * The paytable of its spins, with their multiplier. Empty unless they have one of their own.
   */
  pays: QuotedPay[];
  /**
   * The one that it is about, which a market may bar.
   */
  mode?: string;
}
export interface Phrase {
  key: string;
  values?: {
    [k: string]: Words;
  };
}
/**
 * It is shown as its label, which the page may have changed.
 */
export interface SymbolName {
  symbol: string;
}
/**
 * A jackpot's, as its game file gives it.
 */
export interface GivenName {
  name: string;
}
export interface Listing {
  joiner: "and" | "or" | "comma" | "arrow";
  items: Words[];
}
export interface QuotedPrize {
  label: string | null;
  /**
   * The label, for the page to word.
   */
  phrase: Phrase | SymbolName | GivenName | Listing | string | number | null;
  amount: number;
}
export interface BonusView {
  name: string;
  kind: BonusKind;
}
/**
 * The bets and the stake are on all lines.
 */
export interface ModeView {
  name: string;
  title: string;
  /**
   * The title, for the page to word.
   */
  phrase: Words;
  /**
   * The stake, in total bets.
   */
  cost: number;
  /**
   * The bonus that it buys. A mode that buys none is an ante.
   */
  bonus: string | null;
  /**
   * That bonus's, to show beside it.
   */
  symbol: string | null;
  /**
   * The least bet at which the stake is whole. It is whole at the multiples of that, and at no other.
   */
  least: Priced;
  bet_step: number;
  default_bet: number;
  /**
   * At the default bet.
   */
  stake: number;
}
export interface Priced {
  bet: number;
  stake: number;
}
export interface ScenarioView {
  name: string;
  label: string;
  /**
   * The label, for the page to word.
   */
  phrase: Words;
}
export interface Theme {
  title?: string;
  tagline?: string;
  logo?: Image;
  scene?:
    | "temple"
    | "meadow"
    | "neon"
    | "ocean"
    | "arcane"
    | "savanna"
    | "desert"
    | "storm"
    | "space"
    | "forest"
    | "candy"
    | "glacier";
  colours?: {
    background?: Colour;
    primary?: Colour;
    accent?: Colour;
  };
  symbols?: {
    [k: string]: {
      label?: string;
      icon?: string;
      image?: Image;
    };
  };
}
export interface Summary {
  rtp: number;
  sigma: number;
  volatility: "low" | "medium" | "high" | "very high";
  hit_rate: number;
  /**
   * By the name of each mode but the base.
   */
  mode_rtps: {
    [k: string]: number;
  };
  /**
   * False if any of those returns rests on a simulation.
   */
  is_exact: boolean;
}
export interface SkinSheet {
  /**
   * If `skin.json` gives one.
   */
  name: string | null;
  /**
   * The game's own, with the skin's words and colours.
   */
  theme: Theme;
  /**
   * The path of each slot's file, or those of its frames.
   */
  matches: {
    [k: string]: string[];
  };
  /**
   * Of numbered frames.
   */
  fps: number;
  /**
   * Every file that a slot could take, matched or not.
   */
  media: {
    [k: string]: Medium;
  };
  /**
   * Numbered pictures that could be the frames of one animation.
   */
  runs: Grid;
  /**
   * The files of other kinds, but for an operating system's own.
   */
  ignored: string[];
  warnings: string[];
}
