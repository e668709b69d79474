import { importAgain } from "../../../shared/import-again";
import type { SceneName } from "../../art/worlds/world";
import type { Pageant } from "./pageant";

const PAGEANTS: Record<SceneName, () => Promise<{ pageant: Pageant }>> = {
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

export async function loadPageant(scene: SceneName): Promise<Pageant> {
  return (await importAgain(PAGEANTS[scene])).pageant;
}
