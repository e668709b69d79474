import type { Tree } from "./prices";

export interface Compared {
  games: string[];
  /** What to head each game's column with. */
  names: string[];
}

export interface ComparingCalls {
  compare_files(params: Compared): Tree;
  /** Brief figures lack the whole round, unless both games have a cap. */
  compare_figures(params: Compared & { brief: boolean }): { tables: Tree; has_round: boolean };
}
