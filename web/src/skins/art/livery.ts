/** The part of the built-in skin that lands on the reels or is written: symbols, coins and lettering. */

import { lighten } from "../../shared/canvas/colour";
import type { Skin } from "../skin";
import { blankFace, looseCoin, valuedFace } from "./coins";
import { ghosted, motionBlurred, shardOf } from "./filters";
import { inscribe, lettering } from "./lettering";
import { drawLogo } from "./logo";
import type { Look } from "./look";
import { specialColour } from "./special-colours";
import { bombFactor, factorBadge, symbolSprite, tallWild } from "./symbols";

export type LiveryPart = Pick<
  Skin,
  | "write"
  | "headline"
  | "drawLogo"
  | "symbol"
  | "ghost"
  | "blurred"
  | "tallWild"
  | "shard"
  | "factorBadge"
  | "bombFactor"
  | "blankCoin"
  | "valuedCoin"
  | "specialColour"
  | "looseCoin"
>;

export function liveryOf(look: Look): LiveryPart {
  return {
    write: (pen, text, centre, inscription) =>
      inscribe(pen, text, centre, { ...inscription, font: look.fonts.plain }),
    headline: (text, height, maxWidth) => lettering(look, text, height, maxWidth),
    drawLogo: (pen, box, options) => drawLogo(pen, look, box, options),

    symbol: (name, side) => symbolSprite(look, name, side),
    ghost: (symbol) => ghosted(symbol, lighten(look.palette.primary, 0.2)),
    blurred: motionBlurred,
    tallWild: (name, { width, height }) => tallWild(look, name, width, height),
    shard: shardOf,
    factorBadge: (factor, side) => factorBadge(look, side, factor),
    bombFactor: (factor, side) => bombFactor(look, side, factor),

    blankCoin: (name, side, colour) => blankFace(look, name, side, colour),
    valuedCoin: (name, face, worth) => valuedFace(look, name, face, worth),
    specialColour: (name) => specialColour(look.view, name),
    looseCoin: (side, colour) => looseCoin(look, side, colour),
  };
}
