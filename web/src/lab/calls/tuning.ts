export interface TuningProgress {
  /** The RTP in hand, as a percentage. */
  wanted: string;
  tried: number;
  rtp: number;
}

/** One that meets its target, or else the nearest that was found. */
export interface TunedGame {
  /** The RTP that was asked for, as a percentage. */
  label: string;
  text: string;
  /** The RTP that it has, in words. */
  rtp: string;
  misses: string[];
  /** Says so, if the RTP is one. */
  estimate: string | null;
  /** Of its bonuses, cap and modes. */
  sentences: string[];
}

export type TuningNews = TuningProgress | { made: TunedGame };

/** In place of the keys of the file's target. Null takes one out. */
export interface TuningTarget {
  change?: string[] | null;
  keep?: string[] | null;
  sigma_min?: number | null;
  sigma_max?: number | null;
  tolerance?: number | null;
}

export interface TuningOptions {
  target?: TuningTarget;
  /** Of the estimate, for a game with cascades or clusters. */
  effort?: number;
}

/** Both send `TuningNews` as they go. */
export interface TuningCalls {
  /** With no `rtp`, it aims at the file's own target. It refuses a miss, once it has sent the nearest game. */
  tune(params: { game: string; rtp: number | null } & TuningOptions): string;
  /** Answers with the number of games that it sent. */
  tune_family(params: { game: string; rtps: number[] } & TuningOptions): number;
}
