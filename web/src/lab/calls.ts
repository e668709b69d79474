/** The calls of `py_maths.apps.lab_bridge`. `game` is always a game file's text. */
import type { PlayerCalls, Refusal } from "../protocol/calls";

/** Elements that Python has laid out: a tag, its attributes and its children. */
export type Tree = [string, Record<string, string>, ...(Tree | string)[]];

export interface Price {
  rtp: number;
  /** Null when the RTP is exact. */
  interval: [number, number] | null;
  /** More simulation would make the interval usefully narrower. */
  can_narrow: boolean;
  parts: { label: string; rtp: number }[];
  /** The game has a cap, and this is the RTP before it. */
  awaits_cap: boolean;
  /** The parts, less this, are the RTP. Null before any cap. */
  cap_takes: number | null;
  /** What tuning could move, and what the file's target lets it. */
  changes: string[];
  change: string[];
}

export interface Sheet {
  /** The PAR sheet's JSON, to hand back for a download. */
  figures: string;
  /** After any cap. */
  price: Price;
  overview: Tree;
  /** A brief sheet has none, unless a cap needed it. */
  round: Tree | null;
  tables: Tree;
}

export interface SimulationNews {
  rounds: number;
  rtp: number;
  margin: number;
  chart: Tree;
}

export interface TuningNews {
  tried: number;
  rtp: number;
}

export interface LabCalls extends Pick<PlayerCalls, "describe"> {
  price(params: { game: string; after_cap?: boolean }): Price;
  /** After any cap. Each call for the same game simulates a little more. */
  narrow(params: { game: string }): Price;
  /** Of settings that can have no effect. */
  warnings(params: { game: string }): Refusal[];
  sheet(params: { game: string; brief: boolean }): Sheet;
  /** Gives base64. */
  sheet_file(params: { figures: string; suffix: ".html" | ".xlsx" }): string;
  game_sheet(params: {
    figures: string;
    game: string;
    poster: string;
    pictures: Record<string, string>;
  }): string;
  /** Sends `SimulationNews` as it goes. */
  simulate(params: { game: string; rounds: number; exact: number | null }): Tree;
  /** Sends `TuningNews` as it goes. With no `rtp`, it aims at the file's own target. */
  tune(params: { game: string; rtp: number | null; change?: string[] }): string;
  /** `data` is a spreadsheet, as base64. With no `bonus`, its strips are the base game's. */
  with_strips(params: { game: string; data: string; name: string; bonus: string | null }): string;
}
