import { importAgain } from "../../../shared/import-again";
import type { SceneName } from "../worlds";
import type { Livery } from "./livery";

const LIVERIES: Record<SceneName, () => Promise<{ livery: Livery }>> = {
  temple: () => import("./temple"),
  ocean: () => import("./ocean"),
  arcane: () => import("./arcane"),
  neon: () => import("./neon"),
  meadow: () => import("./meadow"),
  savanna: () => import("./savanna"),
  desert: () => import("./desert"),
  storm: () => import("./storm"),
  space: () => import("./space"),
  forest: () => import("./forest"),
  candy: () => import("./candy"),
  glacier: () => import("./glacier"),
};

export async function loadLivery(scene: SceneName): Promise<Livery> {
  return (await importAgain(LIVERIES[scene])).livery;
}
