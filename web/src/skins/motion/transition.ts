/** A world's cover, painted once, and moved by its pageant. */

import { at, type Pen, type Picture, type Point, paint, type Size, stamp } from "../../shared/canvas/pen";
import { ready } from "../../shared/canvas/sketch";
import { cycle } from "../../shared/cycle";
import type { Look } from "../art/look";
import { square } from "../art/ornaments";
import type { Transition } from "../skin";

/** In a sheet's units. */
const TUFT_SIDE = 50;
const UNMOVED = { x: 0, y: 0 };

export function transition({ pageant, palette }: Look, { width, height }: Size): Transition {
  const unit = Math.min(width, height) / 100;
  const corner = { x: width / 2 / unit, y: height / 2 / unit };
  const inUnits = (pen: Pen, draw: () => void): void => at(pen, width / 2, height / 2, unit, draw);
  const { drawTuft } = pageant;
  const tufts = drawTuft
    ? [0, 1, 2].map((variant) => square(TUFT_SIDE * unit, (pen) => drawTuft(pen, variant, palette)))
    : [];

  /** At its own size and on whole pixels, a picture is only copied, which is quick. */
  const copy = (pen: Pen, picture: Picture, centre: Point, outline?: Path2D): void =>
    at(pen, centre.x, centre.y, 1, () => {
      if (outline) pen.clip(outline);
      const { e: x, f: y } = pen.getTransform();
      pen.resetTransform();
      stamp(pen, picture, { x, y });
    });
  const move = (pen: Pen, closure: number, isOpening: boolean, cover?: Picture): void =>
    inUnits(pen, () => {
      const show = (outline: Path2D, moved = UNMOVED): void => {
        if (cover) copy(pen, cover, moved, outline);
      };
      const tuft = (variant: number, centre: Point): void => copy(pen, cycle(tufts, variant), centre);
      pen.lineJoin = "round";
      pageant.moveCover({ pen, corner, show, tuft }, closure, isOpening);
    });

  const paintShut = (pen: Pen): void => {
    inUnits(pen, () => pageant.paintCover(pen, corner, palette));
    // Whatever dresses its edges when it is shut becomes part of it, so that it is then one picture.
    move(pen, 1, false);
  };
  const cover = paint(width, height, paintShut, { alpha: false });
  return {
    draw(pen, closure, isOpening) {
      if (closure === 1) pen.drawImage(ready(cover), 0, 0);
      else if (closure > 0) move(pen, closure, isOpening, cover);
    },
  };
}
