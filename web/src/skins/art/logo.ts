import { darken, fade } from "../../shared/canvas/colour";
import {
  at,
  type Box,
  centreOf,
  contain,
  fill,
  halo,
  inset,
  type Pen,
  type Picture,
  type Point,
  paint,
  radial,
  stamp,
} from "../../shared/canvas/pen";
import { circle, sunburst } from "../../shared/canvas/shapes";
import { figureOf } from "./dressing";
import { LINE_HEIGHT, lettering, MARGIN } from "./lettering";
import { heroesOf, type Look, titleOf } from "./look";

/** In ems: how far a flourish reaches from the end of its line. */
const FLOURISH = 1.1;

/** Breaks a title at the space nearest its middle. */
function twoLines(title: string): string[] {
  const spaces = [...title.matchAll(/ /g)].map((match) => match.index);
  const [middle] = spaces.sort((a, b) => Math.abs(a - title.length / 2) - Math.abs(b - title.length / 2));
  return middle === undefined ? [title] : [title.slice(0, middle), title.slice(middle + 1)];
}

/** The game's mascot, in a burst of light. */
function drawMascot(pen: Pen, look: Look, x: number, y: number, size: number): void {
  const motif = look.motifs.get(heroesOf(look.view)[0] ?? "");
  if (motif?.kind !== "icon") return;
  const { accent } = look.palette;
  halo(pen, x, y, size * 0.95, accent, 0.8);
  at(pen, x, y, size, () =>
    fill(pen, sunburst(16, 1), radial(pen, 0, 0, 1, [fade(accent, 0.8), fade(accent, 0)])),
  );
  stamp(pen, figureOf(look, motif, size), { x, y });
}

/** A pool of shade, which keeps the letters clear of whatever the world has behind them. */
function drawShade(pen: Pen, colour: string, { x, y }: Point, width: number, height: number): void {
  const shades = [0.5, 0.4, 0.2, 0].map((share) => fade(darken(colour, 0.4), share));
  at(pen, x, y, 1, () => {
    pen.scale(width, height);
    fill(pen, circle(0, 0, 1), radial(pen, 0, 0, 1, shades));
  });
}

/** The world's ornament at both ends of a line, as large as `width` leaves room for. */
function drawFlourishes(pen: Pen, look: Look, line: Picture, { x, y }: Point, width: number): void {
  const em = line.height / LINE_HEIGHT;
  const end = line.width / 2 - em * MARGIN;
  const size = Math.min(em, (width / 2 - end) / FLOURISH);
  if (size < em * 0.4) return;
  const flourish = paint(size * FLOURISH * 2, size * LINE_HEIGHT, (layer) =>
    at(layer, size * FLOURISH, size * 0.75, size / 100, () => look.livery.flourish(layer, look.palette)),
  );
  for (const side of [-1, 1])
    at(pen, x + side * end, y, 1, () => {
      pen.scale(side, 1);
      stamp(pen, flourish, { x: 0, y: 0 });
    });
}

/** One line in a low box, two in a deeper one, and under the mascot where there is room. */
export function drawLogo(pen: Pen, look: Look, box: Box, { shade } = { shade: true }): void {
  if (look.own.logo) {
    contain(pen, look.own.logo, inset(box, Math.min(box.height * 0.08, box.width * 0.02)));
    return;
  }
  const title = look.livery.hand.capitals ? titleOf(look.view).toUpperCase() : titleOf(look.view);
  const lines = box.height > box.width * 0.26 ? twoLines(title) : [title];
  const size = Math.min(box.width * 0.19, box.height / (lines.length * 0.9 + 0.36));
  const pictures = lines.map((line) => lettering(look, line, size, box.width * 0.86));
  const leading = (picture: Picture): number => picture.height * 0.6;
  const textHeight = pictures.reduce((sum, picture) => sum + leading(picture), 0);
  const room = Math.min(box.height - textHeight, box.width * 0.5);
  const mascot = room > size * 0.9 ? room : 0;
  const { x, y: middle } = centreOf(box);
  const widths = pictures.map(({ width }) => width);
  let y = middle - (textHeight + mascot) / 2 + mascot;
  if (shade)
    drawShade(
      pen,
      look.palette.background,
      { x, y: y + textHeight / 2 },
      Math.max(...widths) * 0.7,
      textHeight * 1.1,
    );
  if (mascot) drawMascot(pen, look, x, y - mascot * 0.42, mascot * 1.1);
  for (const [index, picture] of pictures.entries()) {
    const centre = { x, y: y + leading(picture) / 2 };
    if (index === widths.indexOf(Math.min(...widths))) drawFlourishes(pen, look, picture, centre, box.width);
    stamp(pen, picture, centre);
    y += leading(picture);
  }
}
