/** Pictures that are made from a symbol's own. */

import { type Picture, paint, stamp, TURN } from "../../shared/canvas/pen";
import { polygon } from "../../shared/canvas/shapes";

/** A symbol as it looks at speed. */
export function motionBlurred(sprite: Picture): Picture {
  const copies = 14;
  const smear = sprite.height * 0.36;
  return paint(sprite.width, sprite.height + smear, (pen) => {
    pen.globalCompositeOperation = "lighter";
    pen.globalAlpha = 1 / copies;
    for (let copy = 0; copy < copies; copy++)
      pen.drawImage(sprite, 0, Math.round((smear * copy) / (copies - 1)));
  });
}

/** One of `count` wedges of a symbol, with a kink in each edge that it shares with its neighbour. */
export function shardOf(sprite: Picture, index: number, count: number): Picture {
  const half = sprite.width / 2;
  const point = (turns: number, reach: number) => ({
    x: half * (1 + Math.cos((turns * TURN) / count) * reach),
    y: half * (1 + Math.sin((turns * TURN) / count) * reach),
  });
  const crack = (edge: number) => [point(edge + 0.25, 0.3), point(edge - 0.12, 0.55), point(edge, 2)];
  return paint(sprite.width, sprite.height, (pen) => {
    pen.clip(polygon([point(0, 0), ...crack(index), ...crack(index + 1).reverse()]));
    pen.drawImage(sprite, 0, 0);
  });
}

/** A symbol that cannot win, drained of colour so that the coins stand out. */
export function ghosted(sprite: Picture, colour: string): Picture {
  return paint(sprite.width, sprite.height, (pen) => {
    pen.globalAlpha = 0.4;
    stamp(pen, sprite, { x: sprite.width / 2, y: sprite.height / 2 }, 0.82);
    pen.globalAlpha = 0.7;
    pen.globalCompositeOperation = "source-atop";
    pen.fillStyle = colour;
    pen.fillRect(0, 0, sprite.width, sprite.height);
  });
}
