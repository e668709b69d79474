/** The skin that every game has: procedural art and synthesised sound, in the game's theme. */

import { lighten } from "../shared/canvas/colour";
import { drawBackdrop } from "./art/backdrop";
import { drawCabinet } from "./art/cabinet";
import { starCoin } from "./art/coins";
import { coloursOf } from "./art/colours";
import { ghosted, motionBlurred } from "./art/filters";
import { inscribe, lettering } from "./art/lettering";
import { drawLogo, headlineStyle } from "./art/logo";
import { type Look, symbolLabel } from "./art/look";
import { plaque } from "./art/ornaments";
import { GOLD } from "./art/pigments";
import { aura, drawLamp, flare, litFrame, padlock, reelGlow, spark, tumblingCoin } from "./art/props";
import { coinHeap, curtain, rayLight, ribbon, wings } from "./art/regalia";
import { specialColour } from "./art/special-colours";
import { factorBadge, symbolSprite, tallWild } from "./art/symbols";
import { TOOLKIT } from "./art/toolkit";
import { blankFace, valuedFace } from "./art/values";
import type { Skin } from "./skin";
import { CUES } from "./sound/cues";
import { BEAT, playBeat } from "./sound/music";
import { Synth } from "./sound/synth";

export function builtInSkin(look: Look): Skin {
  const { view, world, palette } = look;
  return {
    colours: coloursOf(look),
    label: (symbol) => symbolLabel(view, symbol),

    write: inscribe,
    headline: (text, height, maxWidth) => lettering(text, headlineStyle(look), height, maxWidth),

    drawBackdrop: (pen, mood, height) => drawBackdrop(pen, look, mood === "bonus", height),
    drawLogo: (pen, box) => drawLogo(pen, look, box),
    drawCabinet: (pen, mood, plan) => drawCabinet(pen, look, plan, mood === "bonus"),

    symbol: (name, side) => symbolSprite(look, name, side),
    ghost: (symbol) => ghosted(symbol, lighten(palette.primary, 0.2)),
    blurred: motionBlurred,
    tallWild: (name, { width, height }) => tallWild(look, name, width, height),
    factorBadge: (factor, side) => factorBadge(side, factor),
    padlock,

    blankCoin: (name, side, colour) => blankFace(look, name, side, colour),
    valuedCoin: (name, face, worth) => valuedFace(look, name, face, worth),
    specialColour: (name) => specialColour(view, name),
    looseCoin: starCoin,
    tumblingCoin,
    coinHeap,

    plaque: ({ width, height }, colour) => plaque(width, height, colour, palette.accent),
    drawLamp,
    aura: ({ width, height }) => aura(width, height, GOLD),
    litFrame: ({ width, height }, colour) => litFrame(width, height, colour),
    reelGlow: ({ width, height }) => reelGlow(width, height, GOLD),
    flare,
    spark: (side) => spark(side, palette.accent),

    curtain,
    rayLight,
    ribbon: (length, height) => ribbon(length, height, palette),
    wings: (width) => wings(width, palette),

    artwork: (artwork, size) => artwork.paint(size, TOOLKIT, palette),

    playCue: (cue, step, outlet) => CUES[cue](new Synth(world.music, outlet), step),
    beatLength: BEAT,
    playBeat: (mood, beat, outlet) => playBeat(new Synth(world.music, outlet), beat, mood),
  };
}
