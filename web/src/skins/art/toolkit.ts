/** What a feature paints its own artwork with, so that it matches the rest. */

import { gem, glint, rim, square } from "./ornaments";
import { GOLD, INK, JEWELS } from "./pigments";
import { carve } from "./sculpt";

export const TOOLKIT = { square, carve, rim, gem, glint, GOLD, INK, JEWELS };

export type Toolkit = typeof TOOLKIT;
