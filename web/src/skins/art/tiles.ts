/** With variable rows, each symbol stands on a tile of its own colour, which stretches where a picture cannot. */

import { darken, deepen, fade, fromChannels, lighten, metal, mix } from "../../shared/canvas/colour";
import {
  at,
  clipped,
  fill,
  halo,
  inset,
  type Pen,
  type Picture,
  paint,
  penOf,
  radial,
  type Size,
  stroke,
  vertical,
} from "../../shared/canvas/pen";
import { rounded, star, sunburst } from "../../shared/canvas/shapes";
import type { Stature } from "../skin";
import type { Look } from "./look";
import { INK } from "./pigments";

const SAMPLE_SIDE = 12;
/** A tile has ornaments above and below its picture once it is this many times as tall as wide. */
const ORNATE_FROM = 1.35;

/** The mean of a picture's colours, in which the vivid count most, at full brightness. */
function hueOf(picture: Picture): string {
  const sample = paint(SAMPLE_SIDE, SAMPLE_SIDE, (pen) =>
    pen.drawImage(picture, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE),
  );
  const { data } = penOf(sample).getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  let sums = [1, 1, 1];
  for (let start = 0; start < data.length; start += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(start, start + 4);
    const weight = alpha * (Math.max(red, green, blue) - Math.min(red, green, blue) + 4) ** 2;
    sums = [red, green, blue].map((channel, index) => (sums[index] ?? 0) + channel * weight);
  }
  return fromChannels(sums.map((sum) => (255 * sum) / Math.max(...sums)));
}

/** A diamond above the picture, and one below it. */
function drawFinials(pen: Pen, { width, height }: Size, colour: string): void {
  const room = (height - width) / 2;
  for (const side of [-1, 1]) {
    at(pen, width / 2, height / 2 + side * (width / 2 + room * 0.42), 1, () => {
      pen.scale(width * 0.075, Math.min(room * 0.4, width * 0.26));
      fill(pen, star(4, 1, 0.36), colour);
    });
  }
}

interface Tenant {
  name: string;
  symbol: Picture;
  stature: Stature;
}

/** Our own pictures have a colour that sets them off. Any other lends its own, darkened so as to stand out from it. */
function colourOf({ motifs, livery }: Look, { name, symbol, stature }: Tenant): string {
  const motif = motifs.get(name);
  if (motif?.kind !== "icon") return stature === "low" ? hueOf(symbol) : darken(hueOf(symbol), 0.5);
  return stature === "wild" || stature === "scatter" ? livery.roleColours[stature] : motif.colour;
}

export function tile(look: Look, tenant: Tenant, size: Size): Picture {
  const { palette } = look;
  const { width, height } = size;
  const [unit, hue, isLow] = [width / 100, colourOf(look, tenant), tenant.stature === "low"];
  const box = inset({ x: 0, y: 0, width, height }, unit * 2);
  const outline = rounded(box, unit * 7);
  // The cards share one quiet ground, so that the pictures stand out from them.
  const ground = isLow ? darken(mix(palette.primary, hue, 0.15), 0.66) : deepen(hue, 2);
  const edge = isLow ? lighten(ground, 0.25) : lighten(hue, 0.45);
  const reach = Math.max(width, height) * 0.62;
  return paint(width, height, (pen) => {
    fill(pen, outline, vertical(pen, 0, height, [lighten(ground, 0.08), ground, darken(ground, 0.45)]));
    clipped(pen, outline, () => {
      halo(pen, width / 2, height / 2, reach, hue, isLow ? 0.3 : 0.95);
      const rays = radial(pen, 0, 0, 1, [fade(lighten(hue, 0.7), 0.5), fade(hue, 0)]);
      if (!isLow) at(pen, width / 2, height / 2, reach, () => fill(pen, sunburst(14, 1), rays));
    });
    if (height > width * ORNATE_FROM) drawFinials(pen, size, fade(edge, 0.75));
    stroke(pen, outline, fade(INK, 0.8), unit * 2.4);
    const bevel = isLow ? [lighten(edge, 0.4), edge, darken(edge, 0.4)] : metal(palette.accent);
    const border = rounded(inset(box, unit * 1.6), unit * 5.6);
    stroke(pen, border, vertical(pen, 0, height, bevel), unit * (isLow ? 1 : 3));
  });
}
