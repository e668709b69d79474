/** The calls of `py_maths.bridge` that the player makes. `game` is always a game file's text. */

import type { Cell, GameView, Phrase, Quote, RoundRecord, SkinSheet } from "./types";

/** A tester's round: the reel stops, any variable heights, and the cells where coins land on each respin. */
export interface Script {
  stops?: number[];
  heights?: number[];
  respins?: Cell[][];
}

interface Stake {
  game: string;
  /** Left out, each takes the game's default. */
  bet?: number;
  lines?: number;
}

/** `exact` is false where the game is too large, and the figure is simulated. */
export interface Return {
  rtp: number;
  exact: boolean;
}

export interface PlayerCalls {
  describe(params: { game: string }): GameView;
  quote(params: Stake): Quote;
  rtp(params: { game: string; lines?: number }): Return & { modes: Record<string, Return> };
  play(params: Stake & { mode?: string; seed?: string; scenario?: string; script?: Script }): RoundRecord;
  replay(params: Stake & { mode?: string; draws: number[] }): RoundRecord;
  next_seed(params: { seed: string }): string;
  /** `sizes` has the bytes in each of a skin's files, by its path. This gives the path of its `skin.json`. */
  find_manifest(params: { sizes: Record<string, number> }): string | null;
  /** `manifest` is the bytes of that file. */
  match_skin(params: {
    game: string;
    sizes: Record<string, number>;
    manifest?: number[];
    game_id: string;
  }): SkinSheet;
}

/** Of `py_maths.apps.sheet_bridge`. The pictures are `data:` URLs, and the answer is a page of HTML. */
export interface SheetCalls {
  game_sheet(params: { game: string; poster: string; pictures: Record<string, string> }): string;
}

/** A refusal. `place` is a path into the game file, where one applies. */
export interface Refusal {
  message: string;
  place: (string | number)[] | null;
  /** The message, for the page to word, if a player can meet it. */
  phrase?: Phrase;
}

/** `py_maths.bridge.call` takes `{method, params}` as JSON text, and answers with this as JSON text. */
export type Answer<Result> = { result: Result } | { error: Refusal };
