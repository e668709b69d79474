/** Sets text as a shape, which a livery then paints in as many layers as it likes. */

import { type Box, type Ink, type Pen, paint, penOf, type Size } from "../../shared/canvas/pen";
import { cssFont, type Font } from "./fonts";

export interface Word {
  /** Around its capitals, about the origin. */
  box: Box;
  /** Whether it has characters of so many strokes that they must be kept thin and plain. */
  dense: boolean;
  /** Its letters, grown by `reach` all round. */
  draw(pen: Pen, ink: Ink, reach?: number): void;
  /** The same, for the topmost coat, which must not close up dense characters. */
  face(pen: Pen, ink: Ink, reach: number): void;
  /** Only the line that runs around its letters. */
  trace(pen: Pen, ink: Ink, width: number): void;
}

/** How a world sets its words: the space between letters, and how far they lean. */
export interface Hand {
  spacing: number;
  slant?: number;
}

interface Setting extends Hand {
  size: number;
  baseline: number;
  left: number;
  stretch: number;
  /** The share of any edge that it takes: small letters would drown in the whole. */
  edging?: number;
}

/** A line of words is set 100 units to the em, with capitals of this height in any font. */
export const CAP_HEIGHT = 70;
const TIGHTEST_SQUEEZE = 0.74;
const DENSE_REACH = 0.7;
const DENSE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;

/** These fonts' Q trails far away, or passes for a 9 or an O. So a Q alone is an O with a short tail, in ems. */
const AWKWARD_Q = ["Cinzel", "Uncial Antiqua", "Chewy", "Skranji"];
const SHORT_TAIL = "M-.1-.2Q.1-.3.2-.1Q.3.08.48.04Q.24.24.08.02Q0-.14-.1-.2Z";

let ruler: Pen | undefined;

function measured(text: string, font: Font, size: number, spacing = 0): TextMetrics {
  ruler ??= penOf(paint(1, 1, () => {}));
  ruler.font = cssFont(font, size);
  ruler.letterSpacing = `${spacing}px`;
  return ruler.measureText(text);
}

function wordOf(text: string, font: Font, setting: Setting, { width, height }: Size, tail?: Path2D): Word {
  const { size, baseline, left, stretch, spacing, slant = 0, edging = 1 } = setting;
  const dense = DENSE.test(text);
  const write = (pen: Pen, ink: Ink, lineWidth: number, solid: boolean): void => {
    pen.save();
    pen.transform(stretch, 0, -slant, 1, 0, 0);
    pen.font = cssFont(font, size);
    pen.letterSpacing = `${spacing}px`;
    pen.textAlign = "left";
    pen.fillStyle = pen.strokeStyle = ink;
    if (lineWidth > 0) {
      pen.lineWidth = lineWidth * edging;
      pen.strokeText(text, left, baseline);
      if (tail) pen.stroke(tail);
    }
    if (solid) pen.fillText(text, left, baseline);
    if (solid && tail) pen.fill(tail);
    pen.restore();
  };
  return {
    box: { x: -width / 2, y: -height / 2, width, height },
    dense,
    face: (pen, ink, reach) => write(pen, ink, (dense ? DENSE_REACH : reach) * 2, true),
    draw: (pen, ink, reach = 0) => write(pen, ink, reach * 2, true),
    trace: (pen, ink, lineWidth) => write(pen, ink, lineWidth, false),
  };
}

/** A line that is squeezed towards `room`, though only so far: it may still be wider. */
export function setLine(text: string, font: Font, hand: Hand, room: number): Word {
  const capitals = measured("E", font, 100).actualBoundingBoxAscent || CAP_HEIGHT;
  const size = DENSE.test(text) ? 90 : Math.min(120, (100 * CAP_HEIGHT) / capitals);
  const width = Math.max(1, measured(text, font, size, hand.spacing).width - hand.spacing);
  const stretch = Math.max(TIGHTEST_SQUEEZE, Math.min(1, room / width));
  const setting = { ...hand, size, stretch, baseline: CAP_HEIGHT / 2, left: -width / 2 };
  return wordOf(text, font, setting, { width: width * stretch, height: CAP_HEIGHT });
}

/** A card's glyph, made to fill `room` by its ink, so that a set looks even in any font. */
export function setGlyph(text: string, font: Font, room: Size): Word {
  const tailed = text === "Q" && AWKWARD_Q.includes(font.family);
  const glyph = tailed ? "O" : text;
  const spacing = text.length > 1 ? 6 : 0;
  const ink = measured(glyph, font, 100, spacing);
  const wide = Math.max(1, ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight);
  const tall = Math.max(1, ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent) + (tailed ? 9 : 0);
  const roomWidth = room.width * (1 + (text.length - 1) * 0.17);
  const scale = Math.min(room.height / tall, roomWidth / (wide * 0.62));
  const stretch = Math.min(roomWidth / (wide * scale), wide < tall * 0.75 ? 1.25 : 1);
  const baseline = (ink.actualBoundingBoxAscent - tall / 2) * scale;
  const left = (ink.actualBoundingBoxLeft - wide / 2) * scale;
  const edging = Math.min(1, 0.25 + 1.2 / text.length);
  const tail = new Path2D();
  if (tailed) tail.addPath(new Path2D(SHORT_TAIL), new DOMMatrix().translate(0, baseline).scale(scale * 88));
  const setting = { size: scale * 100, spacing: spacing * scale, stretch, baseline, left, edging };
  return wordOf(glyph, font, setting, { width: wide * scale * stretch, height: tall * scale }, tail);
}
