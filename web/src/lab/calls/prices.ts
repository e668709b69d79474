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

export interface PriceCalls {
  price(params: { game: string; after_cap?: boolean }): Price;
  /** After any cap. Each call for the same game simulates a little more. */
  narrow(params: { game: string }): Price;
  sheet(params: { game: string; brief: boolean }): Sheet;
  /** Sends `SimulationNews` as it goes. */
  simulate(params: { game: string; rounds: number; exact: number | null }): Tree;
}
