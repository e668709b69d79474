/** What the maths tells the page about a game. Money is in minor units. */

import type { BonusKind, Grid, Jackpot, PayMode } from "./record";

/** The `theme` of a game file. Images are base64 `data:` URLs of PNG, JPEG, WebP, GIF or SVG. */
export interface Theme {
  title?: string;
  tagline?: string;
  logo?: string;
  scene?: "temple" | "meadow" | "neon" | "ocean" | "arcane" | "savanna";
  /** Each is "#rrggbb". */
  colours?: { background?: string; primary?: string; accent?: string };
  /** `icon` names a built-in picture; `image` takes its place. */
  symbols?: Record<string, { label?: string; icon?: string; image?: string }>;
}

export interface SymbolView {
  name: string;
  role: "wild" | "coin" | "scatter" | "bonus" | "mystery" | "regular";
  multiplier: number;
  split: { of: string; count: number } | null;
}

export interface Stakes {
  lines: number;
  /** A bet is valid if it is a multiple of this, up to `GameView.max_bet`. */
  bet_step: number;
  /** The bets to offer, rising. */
  bets: number[];
  default_bet: number;
}

/** The prizes at one bet. */
export interface Quote {
  bet: number;
  lines: number;
  /** The jackpot ladder, rising; a full-grid prize is "Grand". */
  jackpots: Jackpot[];
  pays: { symbol: string; mode: PayMode; amounts: { count: number; amount: number }[] }[];
  /** The rules in plain sentences, each with the symbol to show beside it and any prizes. */
  rules: {
    title: string;
    symbol: string | null;
    sentences: string[];
    prizes: { label: string | null; amount: number }[];
  }[];
}

export interface GameView {
  name: string;
  game_hash: string;
  /** One height a reel. */
  rows: number[];
  /** Best-paying first. */
  symbols: SymbolView[];
  /** The base strips. */
  reels: string[][];
  /** The strips of each bonus that has its own. */
  bonus_reels: Record<string, string[][]>;
  paylines: number[][];
  /** The board to show before the first spin. */
  opening_grid: Grid;
  /** One entry for each number of lines, rising. The last is the default. */
  stakes: Stakes[];
  max_bet: number;
  /** At the default bet and lines. */
  quote: Quote;
  bonuses: { name: string; kind: BonusKind }[];
  /** Short names of the game's mechanics. */
  features: string[];
  scenarios: { name: string; label: string }[];
  theme: Theme;
}

export interface Summary {
  rtp: number;
  sigma: number;
  volatility: "low" | "medium" | "high" | "very high";
  hit_rate: number;
}

/** A game that the site offers. */
export interface CatalogueEntry {
  id: string;
  /** The game file's text. */
  text: string;
  view: GameView;
  /** Null for a user's own game, whose RTP is asked of the maths when needed. */
  summary: Summary | null;
}
