/** Pictures that are made from a symbol's own. */

import { type Picture, paint, stamp } from "../../shared/canvas/pen";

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
