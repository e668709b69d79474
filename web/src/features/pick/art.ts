import { darken, deepen, fade, lighten, metal } from "../../shared/canvas/colour";
import {
  at,
  fill,
  halo,
  inset,
  type Pen,
  type Picture,
  paint,
  radial,
  shadowed,
  stroke,
  vertical,
} from "../../shared/canvas/pen";
import { circle, rounded, sunburst } from "../../shared/canvas/shapes";
import { seeded } from "../../shared/random";
import type { Artwork, Toolkit } from "../../skins/skin";

const WOOD = ["#b8622a", "#8a3f17", "#57230c"];

/** A wooden part of a chest. `shape` and `straps` are SVG paths. */
interface Timber {
  shape: string;
  straps: string;
  top: number;
  bottom: number;
  wood: string[];
}

const BODY = {
  shape: "M-39 2H39L35 38H-35Z",
  straps: "M-22 3L-20 37M22 3L20 37",
  top: 2,
  bottom: 38,
  wood: WOOD,
};
const SHUT_LID = {
  shape: "M-40 2V-8Q-40-30-22-30H22Q40-30 40-8V2Z",
  straps: "M-22 1V-12Q-22-26-17-29M22 1V-12Q22-26 17-29",
  top: -30,
  bottom: 2,
  wood: WOOD,
};
const OPEN_LID = {
  shape: "M-37-2L-42-30Q-42-42-26-42H26Q42-42 42-30L37-2Z",
  straps: "",
  top: -42,
  bottom: -2,
  wood: ["#57230c", "#8a3f17"],
};

function timber(pen: Pen, { carve, GOLD, INK }: Toolkit, { shape, straps, top, bottom, wood }: Timber): void {
  const outline = new Path2D(shape);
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

function treasure(pen: Pen, { glint, GOLD }: Toolkit): void {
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

function chest(side: number, toolkit: Toolkit, open: boolean): Picture {
  const { square, gem, GOLD, JEWELS } = toolkit;
  return square(side, (pen) => {
    fill(pen, circle(0, 41, 46, 7), "#00000066");
    if (open) {
      timber(pen, toolkit, OPEN_LID);
      treasure(pen, toolkit);
    }
    timber(pen, toolkit, BODY);
    if (!open) timber(pen, toolkit, SHUT_LID);
    gem(pen, 0, 6, 6.5, JEWELS.ruby, GOLD);
  });
}

export const SHUT_CHEST: Artwork = {
  name: "shut chest",
  paint: ({ width }, toolkit) => chest(width, toolkit, false),
};

export const OPEN_CHEST: Artwork = {
  name: "open chest",
  paint: ({ width }, toolkit) => chest(width, toolkit, true),
};

/** The room in which the chests stand. */
export const VAULT: Artwork = {
  name: "vault",
  paint({ width, height }, { rim }, { background, accent }) {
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
  },
};
