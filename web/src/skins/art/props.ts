/** Things that the bonuses put on the board: chests, padlocks, lit frames and sparks. */

import { darken, deepen, fade, lighten, metal } from "../../shared/canvas/colour";
import {
  at,
  fill,
  halo,
  horizontal,
  inset,
  type Pen,
  type Picture,
  paint,
  radial,
  shadowed,
  stroke,
  vertical,
} from "../../shared/canvas/pen";
import { circle, lozenge, rounded, sunburst } from "../../shared/canvas/shapes";
import { seeded } from "../../shared/random";
import { gem, glint, rim, square } from "./ornaments";
import { GOLD, INK, JEWELS } from "./pigments";
import { carve } from "./sculpt";
import type { Palette } from "./worlds/world";

const WOOD = ["#b8622a", "#8a3f17", "#57230c"];
const CHEST_BODY = new Path2D("M-39 2H39L35 38H-35Z");
const SHUT_LID = new Path2D("M-40 2V-8Q-40-30-22-30H22Q40-30 40-8V2Z");
const OPEN_LID = new Path2D("M-37-2L-42-30Q-42-42-26-42H26Q42-42 42-30L37-2Z");

function timber(pen: Pen, outline: Path2D, top: number, bottom: number, straps: string, wood = WOOD): void {
  const unit = pen.getTransform().a;
  stroke(pen, outline, INK, 7);
  fill(pen, outline, vertical(pen, top, bottom, wood));
  pen.save();
  pen.clip(outline);
  for (let y = top + 9; y < bottom; y += 9) {
    stroke(pen, new Path2D(`M-45 ${y}H45`), "#2a0e04aa", 1);
    stroke(pen, new Path2D(`M-45 ${y + 1}H45`), "#ffd9a033", 0.8);
  }
  pen.restore();
  shadowed(pen, "#000000", unit * 2, unit, () => {
    carve(pen, { bevel: unit * 1.4 }, (layer) => {
      const gold = vertical(layer, top, bottom, metal(GOLD).slice(1, 5));
      stroke(layer, outline, gold, 4.5);
      stroke(layer, new Path2D(straps), gold, 6);
    });
  });
}

function treasure(pen: Pen): void {
  const random = seeded(3);
  halo(pen, 0, -8, 46, "#ffe27a");
  for (let coin = 0; coin < 60; coin++) {
    const x = (random() - 0.5) * 62;
    const y = 1 - random() * 17 * Math.cos(x / 23);
    const disc = circle(x, y, 5.5, 3.2, random() - 0.5);
    fill(pen, disc, lighten(GOLD, random() * 0.6));
    stroke(pen, disc, deepen(GOLD, 3), 0.7);
  }
  glint(pen, -14, -14, 10);
}

export function chest(size: number, open: boolean): Picture {
  return square(size, (pen) => {
    fill(pen, circle(0, 41, 46, 7), "#00000066");
    if (open) {
      timber(pen, OPEN_LID, -42, -2, "", ["#57230c", "#8a3f17"]);
      treasure(pen);
    }
    timber(pen, CHEST_BODY, 2, 38, "M-22 3L-20 37M22 3L20 37");
    if (!open) timber(pen, SHUT_LID, -30, 2, "M-22 1V-12Q-22-26-17-29M22 1V-12Q22-26 17-29");
    gem(pen, 0, 6, 6.5, JEWELS.ruby, GOLD);
  });
}

export function padlock(size: number): Picture {
  return square(size, (pen) => {
    const body = rounded({ x: -32, y: -8, width: 64, height: 50 }, 9);
    rim(pen, new Path2D("M-19-6V-20A19 19 0 0 1 19-20V-6"), 11, "#cfdbea");
    stroke(pen, body, INK, 6);
    carve(pen, { bevel: size * 0.05 }, (layer) =>
      fill(layer, body, vertical(layer, -8, 42, metal(GOLD).slice(1, 5))),
    );
    fill(pen, circle(0, 12, 7), INK);
    stroke(pen, new Path2D("M0 14V28"), INK, 6);
  });
}

/** A burning outline for a box of this size, on a picture large enough for its glow. */
export function litFrame(width: number, height: number, colour: string): Picture {
  const unit = Math.min(width, height) / 100;
  const margin = Math.ceil(unit * 12);
  const outline = rounded(inset({ x: margin, y: margin, width, height }, unit * 2.5), unit * 8);
  return paint(width + margin * 2, height + margin * 2, (pen) => {
    for (const blur of [11, 5])
      shadowed(pen, colour, unit * blur, 0, () => stroke(pen, outline, colour, unit * 3.6));
    stroke(pen, outline, lighten(colour, 0.8), unit * 1.6);
  });
}

/** The light around a plaque of this size. */
export function aura(width: number, height: number, colour: string): Picture {
  const margin = Math.ceil(height * 0.4);
  const outline = lozenge({ x: margin, y: margin, width, height });
  return paint(width + margin * 2, height + margin * 2, (pen) => {
    for (const blur of [0.9, 0.5])
      shadowed(pen, colour, margin * blur, 0, () => fill(pen, outline, lighten(colour, 0.7)));
  });
}

/** The setting in which a held coin sits. */
export function socket(width: number, height: number, colour: string): Picture {
  const unit = Math.min(width, height) / 100;
  const outline = rounded(inset({ x: 0, y: 0, width, height }, unit * 2.2), unit * 8);
  return paint(width, height, (pen) => {
    const glow = [GOLD, lighten(GOLD, 0.2), colour, fade(darken(colour, 0.7), 0.92)];
    fill(pen, outline, radial(pen, width / 2, height / 2, unit * 78, glow));
    pen.save();
    pen.clip(outline);
    at(pen, width / 2, height / 2, unit, () => fill(pen, sunburst(20, 90), "#ffd76a30"));
    pen.restore();
    rim(pen, outline, unit * 2.4, GOLD, 0, height);
  });
}

/** The light inside a reel that can complete a trigger. */
export function reelGlow(width: number, height: number, colour: string): Picture {
  const sides = [0.75, 0.25, 0.1, 0.25, 0.75].map((opacity) => fade(colour, opacity));
  return paint(width, height, (pen) =>
    fill(pen, rounded({ x: 0, y: 0, width, height }, 0), horizontal(pen, 0, width, sides)),
  );
}

export function flare(size: number, colour: string): Picture {
  return square(size, (pen) => {
    halo(pen, 0, 0, 50, colour);
    halo(pen, 0, 0, 26, "#ffffff");
  });
}

export function spark(size: number, colour: string): Picture {
  return square(size, (pen) => {
    halo(pen, 0, 0, 44, colour, 0.9);
    glint(pen, 0, 0, 48);
  });
}

/** A coin part of the way through a tumble, with `phase` from 0 to 1. */
export function tumblingCoin(face: Picture, phase: number): Picture {
  const squash = Math.max(0.1, Math.abs(Math.cos(phase * Math.PI)));
  const thickness = Math.sin(phase * Math.PI) * 7;
  return square(face.width, (pen) => {
    pen.rotate(phase * Math.PI);
    for (const share of [1, 0.5])
      fill(pen, circle(thickness * share, 0, 45 * squash, 45), deepen(GOLD, 1.4 + share));
    pen.drawImage(face, -50 * squash, -50, 100 * squash, 100);
  });
}

/** The room in which the chests stand. */
export function vault(width: number, height: number, { background, accent }: Palette): Picture {
  const unit = Math.min(width, height) / 100;
  const outline = rounded(inset({ x: 0, y: 0, width, height }, unit), unit * 2);
  const reach = Math.hypot(width, height) / 2;
  return paint(width, height, (pen) => {
    fill(
      pen,
      outline,
      radial(pen, width / 2, height / 2, reach, [
        lighten(background, 0.22),
        background,
        darken(background, 0.7),
      ]),
    );
    pen.save();
    pen.clip(outline);
    at(pen, width / 2, height / 2, reach, () =>
      fill(pen, sunburst(22, 1), radial(pen, 0, 0, 1, [fade(accent, 0.22), fade(accent, 0)])),
    );
    pen.restore();
    rim(pen, outline, unit * 1.2, accent, 0, height);
  });
}
