/** What announcements are dressed in: a curtain of light, a ribbon, wings and a heap of coins. */

import { darken, deepen, fade, gilt, lighten } from "../../shared/canvas/colour";
import {
  at,
  fill,
  halo,
  type Pen,
  type Picture,
  type Point,
  paint,
  radial,
  shadowed,
  stroke,
  vertical,
  wash,
} from "../../shared/canvas/pen";
import { circle, sunburst } from "../../shared/canvas/shapes";
import { seeded } from "../../shared/random";
import type { Palette } from "../colours";
import { starCoin } from "./coins";
import { glint, rim } from "./ornaments";
import { INK } from "./pigments";
import { carve } from "./sculpt";

/** Shrinking a picture and stretching it again blurs it, in any browser. */
function outOfFocus(picture: Picture): Picture {
  return [2, 2, 2, 2, 0.5].reduce(
    (last, by) =>
      paint(last.width / by, last.height / by, (pen) =>
        pen.drawImage(last, 0, 0, pen.canvas.width, pen.canvas.height),
      ),
    picture,
  );
}

/** The world out of focus, flooded with light from `centre`. It is opaque, so it costs a frame little. */
export function curtain(world: Picture, centre: Point, reach: number, colour: string): Picture {
  const { width, height } = world;
  const random = seeded(17);
  const draw = (pen: Pen): void => {
    pen.drawImage(outOfFocus(world), 0, 0, width, height);
    wash(
      pen,
      radial(pen, centre.x, centre.y, reach * 1.5, [
        deepen(colour, 1.6),
        fade(darken(deepen(colour, 3), 0.4), 0.88),
        fade(INK, 0.8),
      ]),
    );
    pen.globalCompositeOperation = "lighter";
    halo(pen, centre.x, centre.y, reach, lighten(colour, 0.25), 0.75);
    at(pen, centre.x, centre.y, reach * 1.5, () => {
      fill(pen, sunburst(41, 1, 0.3), radial(pen, 0, 0, 1, [fade(colour, 0.2), fade(colour, 0)]));
    });
    for (let light = 0; light < 60; light++) {
      const [x, y, size] = [random() * width, random() * height, reach * (0.008 + random() ** 3 * 0.06)];
      fill(
        pen,
        circle(x, y, size),
        radial(
          pen,
          x,
          y,
          size,
          [0.1, 0.12, 0.15, 0.18, 0].map((share) => fade(lighten(colour, 0.3), share)),
        ),
      );
    }
  };
  return paint(width, height, draw, { alpha: false });
}

/** A swallow-tailed ribbon, whose middle is `length` long. */
export function ribbon(length: number, height: number, { primary, accent }: Palette): Picture {
  const scale = height / 20;
  const half = length / scale / 2;
  const band = new Path2D(`M${-half}-9Q0-13 ${half}-9V11Q0 7 ${-half} 11Z`);
  const tail = new Path2D(`M${half - 7}-3L${half + 12}-4L${half + 7} 6L${half + 13} 15L${half - 7} 16Z`);
  const fold = new Path2D(`M${half} 11L${half - 7} 16V10Z`);
  const cloth = (pen: Pen, shade: number): CanvasGradient =>
    vertical(
      pen,
      -11,
      16,
      [1.8, 1.2, 2.2, 3.4].map((power) => darken(deepen(primary, power), shade)),
    );
  return paint(length + scale * 32, scale * 38, (pen) => {
    at(pen, pen.canvas.width / 2, pen.canvas.height / 2, scale, () => {
      for (let side = 0; side < 2; side++) {
        pen.scale(-1, 1);
        fill(pen, tail, cloth(pen, 0.35));
        stroke(pen, tail, deepen(accent, 1.6), 0.7);
        fill(pen, fold, INK);
      }
      fill(pen, band, cloth(pen, 0.15));
      rim(pen, band, 1.3, accent, -11, 11);
    });
  });
}

const FEATHER = new Path2D("M0 0C.3-.11.75-.1 1-.2C.88 0 .4.08 0 0Z");

/** The rows of a wing, from the long flight feathers to the short ones that cover their roots. */
const PLUMAGE = [42, 30, 19];

/** A pair of metal wings, to stand behind an emblem. */
export function wings(width: number, { accent }: Palette): Picture {
  const scale = width / 100;
  const shade = darken(deepen(accent, 4), 0.3);
  const drawRow = (pen: Pen, length: number): void => {
    for (const side of [-1, 1]) {
      for (let rank = 7; rank >= 0; rank--) {
        const feather = new Path2D();
        const placed = new DOMMatrix()
          .scale(side, 1)
          .translate(7, 9)
          .rotate(rank * 7 - 22);
        feather.addPath(FEATHER, placed.scale(length * (1 - rank * 0.06)));
        fill(pen, feather, radial(pen, 0, 9, length + 8, [shade, ...gilt(accent).slice(1, 3), accent]));
        // A hairline gap gives each feather its own bevel.
        pen.globalCompositeOperation = "destination-out";
        stroke(pen, feather, INK, 0.3);
        pen.globalCompositeOperation = "source-over";
      }
    }
  };
  return paint(width, width * 0.42, (pen) => {
    at(pen, width / 2, width * 0.21, scale, () => {
      for (const length of PLUMAGE) {
        shadowed(pen, shade, scale * 0.9, scale * 0.3, () =>
          carve(pen, { bevel: scale * 0.5, shine: 1.3 }, (layer) => drawRow(layer, length)),
        );
      }
    });
  });
}

export function coinHeap(width: number): Picture {
  const random = seeded(31);
  const [height, size] = [width * 0.26, width * 0.075];
  const coin = starCoin(Math.ceil(size));
  return paint(width, height, (pen) => {
    for (let layer = 0; layer < 8; layer++) {
      const span = (width - size * 1.4) * (0.3 + layer * 0.1);
      for (let count = 0; count < 9 + layer * 4; count++) {
        at(
          pen,
          width / 2 + (random() - 0.5) * span,
          size * 0.6 + ((layer + random()) * (height - size * 1.2)) / 8,
          size,
          () => {
            pen.rotate(random() - 0.5);
            pen.scale(1, 0.45 + random() * 0.45);
            fill(pen, circle(0, 0.12, 0.46), "#6b3200");
            pen.drawImage(coin, -0.5, -0.5, 1, 1);
          },
        );
      }
    }
    for (let shine = 0; shine < 7; shine++)
      glint(pen, width * (0.14 + random() * 0.72), height * (0.5 + random() * 0.3), size * 0.45);
  });
}

export function rayLight(radius: number, colour: string): Picture {
  const light = lighten(colour, 0.55);
  return paint(radius * 2, radius * 2, (pen) =>
    wash(pen, radial(pen, radius, radius, radius, [fade(light, 0.8), fade(light, 0.3), fade(colour, 0)])),
  );
}
