export interface TuningNews {
  tried: number;
  rtp: number;
}

export interface TuningCalls {
  /** Sends `TuningNews` as it goes. With no `rtp`, it aims at the file's own target. */
  tune(params: { game: string; rtp: number | null; change?: string[] }): string;
}
