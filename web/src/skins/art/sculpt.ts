/** Turns flat drawings into lit relief. It works pixel by pixel, so it is for sprites, not frames. */

import { type Pen, type Picture, paint } from "../../shared/canvas/pen";
import { inTurn } from "../../shared/canvas/sketch";

export interface Relief {
  /** How far in from the outline the surface rises, in pixels. */
  bevel: number;
  /** How strongly the slopes catch light and shade: 1 suits metal. */
  shine?: number;
  /** How far light colours stand above dark ones, which models the inside of a flat icon. */
  modelling?: number;
}

const LIGHT = { x: 0.5, y: 0.86 };

/** A running mean along each row, written transposed, so that two calls blur both ways. */
function blurRows(source: Float32Array, width: number, height: number, radius: number): Float32Array {
  const result = new Float32Array(source.length);
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = 0;
    for (let x = -radius; x < width; x++) {
      if (x + radius < width) sum += source[row + x + radius] as number;
      if (x > radius) sum -= source[row + x - radius - 1] as number;
      if (x >= 0) result[x * height + y] = sum * share;
    }
  }
  return result;
}

export function blur(source: Float32Array, width: number, height: number, radius: number): Float32Array {
  return blurRows(blurRows(source, width, height, radius), height, width, radius);
}

/** The surface's height, scaled so that a bevel rises by about 1 across two pixels. */
function surface({ data, width, height }: ImageData, { bevel, modelling = 0 }: Relief): Float32Array {
  const radius = Math.max(1, Math.round(bevel));
  const cover = new Float32Array(width * height);
  for (let index = 0; index < cover.length; index++)
    cover[index] = ((data[index * 4 + 3] as number) / 255) * radius;
  const heights = blur(cover, width, height, radius);
  if (modelling === 0) return heights;
  for (let index = 0; index < heights.length; index++) {
    const tone = ((data[index * 4] as number) + 2 * (data[index * 4 + 1] as number)) / 765;
    heights[index] = (heights[index] as number) + tone * modelling * (cover[index] as number);
  }
  return blur(heights, width, height, Math.ceil(radius / 6));
}

function light(image: ImageData, relief: Relief): void {
  const { data, width } = image;
  const heights = surface(image, relief);
  const shine = relief.shine ?? 1;
  for (let index = width; index < heights.length - width; index++) {
    const pixel = index * 4;
    if (data[pixel + 3] === 0) continue;
    const slopeX = (heights[index + 1] as number) - (heights[index - 1] as number);
    const slopeY = (heights[index + width] as number) - (heights[index - width] as number);
    const facing = Math.max(-1, Math.min(1, (slopeX * LIGHT.x + slopeY * LIGHT.y) * shine));
    for (let channel = 0; channel < 3; channel++) {
      const value = data[pixel + channel] as number;
      // Shade takes most from the weak channels, which keeps shadows rich in colour.
      data[pixel + channel] =
        facing > 0
          ? value * (1 + facing * 0.3) + (255 - value) * facing * facing * 0.85
          : value * (1 + facing * (0.95 - value / 560));
    }
  }
}

type Draw = (pen: Pen) => void;

/** A picture whose pixels are changed after it is drawn. */
export function reworked(
  width: number,
  height: number,
  draw: Draw,
  rework: (image: ImageData) => void,
): Picture {
  const drawAndRework = (pen: Pen): void => {
    draw(pen);
    inTurn(pen, (real) => {
      const image = real.getImageData(0, 0, real.canvas.width, real.canvas.height);
      rework(image);
      real.putImageData(image, 0, 0);
    });
  };
  return paint(width, height, drawAndRework, { willReadFrequently: true });
}

export function sculpt(width: number, height: number, relief: Relief, draw: Draw): Picture {
  return reworked(width, height, draw, (image) => light(image, relief));
}

/** Adds a layer that is painted apart, by `make`. `draw` has the pen's own coordinates. */
export function overlay(
  pen: Pen,
  draw: Draw,
  make: (width: number, height: number, draw: Draw) => Picture = paint,
): void {
  const transform = pen.getTransform();
  const layer = make(pen.canvas.width, pen.canvas.height, (layerPen) => {
    layerPen.setTransform(transform);
    draw(layerPen);
  });
  pen.save();
  pen.resetTransform();
  pen.drawImage(layer, 0, 0);
  pen.restore();
}

/** Adds a sculpted layer to a picture. `draw` has the pen's own coordinates. */
export function carve(pen: Pen, relief: Relief, draw: Draw): void {
  overlay(pen, draw, (width, height, drawLayer) => sculpt(width, height, relief, drawLayer));
}
