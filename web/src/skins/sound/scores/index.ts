import type { SceneName } from "../../art/worlds";
import type { Score } from "../score";

/** A game downloads only its own. */
export const SCORES: Record<SceneName, () => Promise<Score>> = {
  temple: async () => (await import("./temple")).temple,
  ocean: async () => (await import("./ocean")).ocean,
  arcane: async () => (await import("./arcane")).arcane,
  neon: async () => (await import("./neon")).neon,
  meadow: async () => (await import("./meadow")).meadow,
  savanna: async () => (await import("./savanna")).savanna,
  desert: async () => (await import("./desert")).desert,
  storm: async () => (await import("./storm")).storm,
  space: async () => (await import("./space")).space,
  forest: async () => (await import("./forest")).forest,
  candy: async () => (await import("./candy")).candy,
  glacier: async () => (await import("./glacier")).glacier,
};
