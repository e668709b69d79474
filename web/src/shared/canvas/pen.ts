/** Small helpers over Canvas 2D. */

import { fade } from "./colour";
import { drawOrSketch, finish, ready } from "./sketch";

export type Pen = CanvasRenderingContext2D;
export type Picture = HTMLCanvasElement;

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

export const TURN = Math.PI * 2;

export function penOf(canvas: Picture, settings?: CanvasRenderingContext2DSettings): Pen {
  finish(canvas);
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

export function paint(
  width: number,
  height: number,
  draw: (pen: Pen) => void,
  settings?: CanvasRenderingContext2DSettings,
): Picture {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  drawOrSketch(penOf(canvas, settings), (pen) => {
    pen.lineJoin = "round";
    pen.lineCap = "round";
    draw(pen);
  });
  return canvas;
}

/** Runs `draw` with the origin at (x, y), and leaves the pen as it was. */
export function at(pen: Pen, x: number, y: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Runs `draw` with only the inside of an outline open to it. */
export function clipped(pen: Pen, outline: Path2D, draw: () => void): void {
  pen.save();
  pen.clip(outline);
  draw();
  pen.restore();
}

/** Runs `draw` as light, which brightens what lies under it and hides nothing. */
export function asLight(pen: Pen, draw: () => void): void {
  pen.save();
  pen.globalCompositeOperation = "lighter";
  draw();
  pen.restore();
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The nearest centre at which something of this size lies in the box; the box's own, if it is too large. */
export function keptWithin(box: Box, size: Size, { x, y }: Point): Point {
  const middle = centreOf(box);
  const limited = (offset: number, room: number): number =>
    Math.sign(offset) * Math.min(Math.abs(offset), Math.max(0, room / 2));
  return {
    x: middle.x + limited(x - middle.x, box.width - size.width),
    y: middle.y + limited(y - middle.y, box.height - size.height),
  };
}

export function inset(box: Box, by: number): Box {
  return { x: box.x + by, y: box.y + by, width: box.width - 2 * by, height: box.height - 2 * by };
}

/** Draws a picture about its centre; at its own size, on whole pixels, which is sharp and fast. */
export function stamp(pen: Pen, picture: Picture, { x, y }: Point, scale = 1, scaleY = scale): void {
  ready(picture);
  const width = picture.width * scale;
  const height = picture.height * scaleY;
  if (scale === 1 && scaleY === 1)
    pen.drawImage(picture, Math.round(x - width / 2), Math.round(y - height / 2));
  else pen.drawImage(picture, x - width / 2, y - height / 2, width, height);
}

/** Draws an image as large as fits the box, in proportion. */
export function contain(pen: Pen, image: HTMLImageElement | Picture, box: Box): void {
  // An SVG with no size of its own reports 0.
  const aspect = image.width / image.height || 1;
  const width = Math.min(box.width, box.height * aspect);
  const { x, y } = centreOf(box);
  pen.save();
  // A client's picture may be many times the size that it is shown at.
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, x - width / 2, y - width / aspect / 2, width, width / aspect);
  pen.restore();
}

function withStops(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function vertical(pen: Pen, top: number, bottom: number, colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

export function horizontal(pen: Pen, left: number, right: number, colours: string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(left, 0, right, 0), colours);
}

export function radial(pen: Pen, x: number, y: number, radius: number, colours: string[]): CanvasGradient {
  return withStops(pen.createRadialGradient(x, y, 0, x, y, radius), colours);
}

export type Ink = string | CanvasGradient | CanvasPattern;

export function fill(pen: Pen, path: Path2D, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(path);
}

export function wash(pen: Pen, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}

/** A soft ball of light. */
export function halo(pen: Pen, x: number, y: number, radius: number, colour: string, strength = 1): void {
  const falloff = [1, 0.5, 0.2, 0.06, 0].map((share) => fade(colour, share * strength));
  pen.fillStyle = radial(pen, x, y, radius, falloff);
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** Draws with a blurred shadow, measured in pixels. Too slow for a frame: use it on sprites. */
export function shadowed(pen: Pen, colour: string, blur: number, drop: number, draw: () => void): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur;
  pen.shadowOffsetY = drop;
  draw();
  pen.restore();
}
