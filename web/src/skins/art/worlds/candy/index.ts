import { JEWELS } from "../../pigments";
import type { World } from "../world";
import { fittings } from "./fittings";
import { day, night } from "./valley";

export const world: World = {
  bonusColour: JEWELS.rose,
  props: [],
  fittings,
  scenes: { base: day, bonus: night },
};
