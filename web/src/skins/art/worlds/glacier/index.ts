import { JEWELS } from "../../pigments";
import type { World } from "../world";
import { fittings } from "./fittings";
import { aurora, morning } from "./fjord";

export const world: World = {
  bonusColour: JEWELS.turquoise,
  props: [],
  fittings,
  scenes: { base: morning, bonus: aurora },
};
