/** Each is "#rrggbb": the dark behind the reels, the cabinet's lacquer, and its bright metal. */
export interface Palette {
  background: string;
  primary: string;
  accent: string;
}

/** A skin's colours, by what they are for. Each is "#rrggbb", but for the sheen's, which have an opacity. */
export interface Colours extends Palette {
  /** Of whatever wins, or draws the eye. */
  highlight: string;
  /** Of outlines, and of the ground under a caption. */
  outline: string;
  /** The light in which a bonus is announced. */
  bonus: string;
  /** Of a counter that is about to run out, and of the reels' frames meanwhile. */
  alarm: { plaque: string; frame: string };
  /** The ring of a burst. */
  flash: string;
  /** The core of a bolt of lightning. */
  bolt: string;
  /** The band of light that sweeps the symbols, from edge to edge. */
  sheen: string[];
  /** The frame of a symbol that counts more than once. */
  split: string;
  /** Taken in turn, from the lowest jackpot and from the first line. */
  jackpots: string[];
  lines: string[];
  steps: { reveal: string; transform: string; upgrade: string };
  tiers: { big: string; mega: string; epic: string; max: string };
  /** Of writing, from top to bottom. */
  text: { plain: string[]; amount: string[]; note: string[]; split: string[]; faded: string[] };
}
