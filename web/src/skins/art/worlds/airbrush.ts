/** Paints a formula, pixel by pixel. Like `sculpt`, it is for pictures that are made once. */

import { type Box, horizontal, type Pen, paint, penOf, wash } from "../../../shared/canvas/pen";
import { inTurn } from "../../../shared/canvas/sketch";

export interface Spray {
  box: Box;
  /** The colours of the tones from 0 to 1. They may be translucent. */
  colours: string[];
  /** Samples to a unit. The cost goes with its square, and not with the size of the screen. */
  detail: number;
}

const TONES = 256;

function rampOf(colours: string[]): Uint32Array {
  const strip = paint(TONES, 1, (pen) => wash(pen, horizontal(pen, 0, TONES, colours)), {
    willReadFrequently: true,
  });
  return new Uint32Array(penOf(strip).getImageData(0, 0, TONES, 1).data.buffer);
}

/** `toneAt` may be called later, so it must depend on the point alone. */
export function airbrush(pen: Pen, spray: Spray, toneAt: (x: number, y: number) => number): void {
  const { box } = spray;
  const { a, b } = pen.getTransform();
  const detail = Math.min(spray.detail, Math.hypot(a, b));
  const ramp = rampOf(spray.colours);
  const picture = paint(box.width * detail, box.height * detail, (layer) => {
    const { width, height } = layer.canvas;
    const image = layer.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const sprayRow = (row: number): void => {
      const y = box.y + (row / height) * box.height;
      for (let col = 0; col < width; col++) {
        const tone = Math.max(0, Math.min(1, toneAt(box.x + (col / width) * box.width, y)));
        pixels[row * width + col] = ramp[Math.round(tone * (TONES - 1))] as number;
      }
    };
    for (let row = 0; row < height; row++) inTurn(layer, () => sprayRow(row));
    layer.putImageData(image, 0, 0);
  });
  pen.drawImage(picture, box.x, box.y, box.width, box.height);
}
