/** What is kept of a player, and every change to it. Money is in minor units. */
import { isCount, isDraws, isObject, isText } from "./shapes";

const FORMAT = 1;
export const HISTORY_LENGTH = 50;

/** All that is needed to play a round again. */
export interface Recipe {
  /** A catalogue id. */
  game: string;
  game_hash: string;
  bet: number;
  lines: number;
  /** Null for an ordinary round. */
  scenario: string | null;
  draws: number[];
}

export interface SavedRound extends Recipe {
  id: string;
  /** Milliseconds since 1970. */
  time: number;
  title: string;
  win: number;
  /** How many events have been shown; null once the round is over and its win collected. */
  shown: number | null;
}

export interface Save {
  format: typeof FORMAT;
  balance: number;
  /** Finished rounds, showcase rounds aside. */
  totals: { rounds: number; staked: number; won: number };
  /** Newest first. */
  history: SavedRound[];
  /** The player's key to a game server. */
  token?: string;
}

export function newSave(balance: number): Save {
  return { format: FORMAT, balance, totals: { rounds: 0, staked: 0, won: 0 }, history: [] };
}

export function unfinishedRounds(save: Save): SavedRound[] {
  return save.history.filter((round) => round.shown !== null);
}

export function netPosition({ totals }: Save): number {
  return totals.won - totals.staked;
}

/** An unfinished round is never dropped: its win is still owed. */
export function withRound(save: Save, round: SavedRound): Save {
  const history = [round, ...save.history].filter(
    (kept, index) => index < HISTORY_LENGTH || kept.shown !== null,
  );
  return { ...save, history };
}

export function withProgress(save: Save, id: string, shown: number | null): Save {
  const history = save.history.map((round) =>
    round.id === id && round.shown !== null ? { ...round, shown } : round,
  );
  return { ...save, history };
}

/** Pays a round's win. A second call, from this tab or another, changes nothing. */
export function withWinCollected(save: Save, id: string): Save {
  const round = unfinishedRounds(save).find((unfinished) => unfinished.id === id);
  if (!round) return save;
  const { rounds, staked, won } = save.totals;
  const counted = { rounds: rounds + 1, staked: staked + round.bet, won: won + round.win };
  return {
    ...withProgress(save, id, null),
    balance: save.balance + round.win,
    totals: round.scenario === null ? counted : save.totals,
  };
}

/** A server has paid every win already; the meter holds back those not yet shown. */
export function withServerBalance(save: Save, balance: number): Save {
  const owed = unfinishedRounds(save).reduce((sum, round) => sum + round.win, 0);
  return { ...save, balance: balance - owed };
}

export function isNewerSave(stored: unknown): boolean {
  return isObject(stored) && isCount(stored.format) && stored.format > FORMAT;
}

export function isSave(stored: unknown): stored is Save {
  return (
    isObject(stored) &&
    stored.format === FORMAT &&
    Number.isSafeInteger(stored.balance) &&
    (stored.token === undefined || isText(stored.token)) &&
    isObject(stored.totals) &&
    [stored.totals.rounds, stored.totals.staked, stored.totals.won].every(isCount) &&
    Array.isArray(stored.history) &&
    stored.history.every(isSavedRound)
  );
}

export function isRecipe(value: unknown): value is Recipe & Record<string, unknown> {
  return (
    isObject(value) &&
    [value.game, value.game_hash].every(isText) &&
    [value.bet, value.lines].every(isCount) &&
    (value.scenario === null || isText(value.scenario)) &&
    isDraws(value.draws)
  );
}

function isSavedRound(value: unknown): boolean {
  return (
    isRecipe(value) &&
    [value.id, value.title].every(isText) &&
    isCount(value.win) &&
    isCount(value.time) &&
    !Number.isNaN(new Date(value.time).getTime()) &&
    (value.shown === null || isCount(value.shown))
  );
}
