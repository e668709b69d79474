/** The skin that every game has: procedural art and synthesised sound, in the game's theme. */

import { looseCoin } from "./art/coins";
import { coloursOf } from "./art/colours";
import { liveryOf } from "./art/livery";
import { type Look, symbolLabel } from "./art/look";
import { GOLD } from "./art/pigments";
import { aura, flare, litFrame, padlock, reelGlow, spark, tumblingCoin } from "./art/props";
import { coinHeap, curtain, rayLight } from "./art/regalia";
import { sceneryOf } from "./art/scenery";
import { tile } from "./art/tiles";
import { TOOLKIT } from "./art/toolkit";
import { motionOf } from "./motion";
import type { Skin } from "./skin";
import { soundOf } from "./sound";

export function builtInSkin(look: Look): Skin {
  const { view, palette } = look;
  const colours = coloursOf(look);
  const motion = motionOf(look, colours);
  return {
    ...sceneryOf(look),
    ...liveryOf(look),
    ...motion,
    ...soundOf(look),
    colours,
    label: (symbol) => symbolLabel(view, symbol),

    tile: (name, symbol, size) => tile(look, { name, symbol, stature: motion.stature(name) }, size),
    padlock,
    tumblingCoin,
    coinHeap: (width) => coinHeap(width, (side) => looseCoin(look, side)),

    aura: ({ width, height }) => aura(width, height, GOLD),
    litFrame: ({ width, height }, colour) => litFrame(width, height, colour),
    reelGlow: ({ width, height }) => reelGlow(width, height, GOLD),
    flare,
    spark: (side) => spark(side, palette.accent),

    curtain,
    rayLight,

    artwork: (artwork, size) => artwork.paint(size, TOOLKIT, palette),
  };
}
