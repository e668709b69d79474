import { paint, wash } from "../../../shared/canvas/pen";
import type { Easel } from "./world";

/** Paints a daylit land as it looks in a dim, coloured light, and leaves the sky behind it alone. */
export function litBy(easel: Easel, light: string, draw: (easel: Easel) => void): void {
  const { pen } = easel;
  const { width, height } = pen.canvas;
  const land = paint(width, height, (layer) => {
    layer.setTransform(pen.getTransform());
    draw({ ...easel, pen: layer });
  });
  const dimmed = paint(width, height, (layer) => {
    wash(layer, light);
    layer.globalCompositeOperation = "multiply";
    layer.drawImage(land, 0, 0);
    layer.globalCompositeOperation = "destination-in";
    layer.drawImage(land, 0, 0);
  });
  pen.save();
  pen.resetTransform();
  pen.drawImage(dimmed, 0, 0);
  pen.restore();
}
