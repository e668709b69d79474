/** Dresses a motif in its world's livery, on a square from -50 to 50. */

import type { SymbolView } from "../../protocol/types";
import { at, fill, halo, type Pen, type Picture, radial } from "../../shared/canvas/pen";
import { sunburst } from "../../shared/canvas/shapes";
import { cycle } from "../../shared/cycle";
import type { IconMotif, LetterMotif } from "./casting";
import { DRAWING_NAMES } from "./icons";
import { lettering } from "./lettering";
import type { Inks } from "./liveries/livery";
import type { Look } from "./look";
import { figure, glint, place } from "./ornaments";
import { GOLD } from "./pigments";
import { setGlyph } from "./typesetting";
import { say } from "./words";

/** In a symbol's units: the height of its word's banner, and the room that a tall wild's figure takes. */
const BANNER_Y = 34;
const HEAD_ROOM = 92;
/** With variable rows a picture's tile is its frame, and it has the whole square. */
const UNFRAMED_SIZE = 96;

const unitOf = (pen: Pen): number => pen.getTransform().a;

/** A theme's own colour takes the wild, so that the reels change with the rest. */
function inksOf({ livery, palette, view }: Look, role: "wild" | "scatter" | "bonus"): Inks {
  const themed = role === "wild" ? view.theme.colours?.primary : undefined;
  return { ...palette, colour: themed ?? livery.roleColours[role] };
}

/** A motif's picture, in the world's light. */
export function figureOf(
  { image, livery }: Look,
  { icon, tint }: Pick<IconMotif, "icon" | "tint">,
  size: number,
): Picture {
  return figure(image(icon), size, { tint, rimLight: livery.rimLight, flat: !DRAWING_NAMES.includes(icon) });
}

function drawFigure(pen: Pen, look: Look, motif: IconMotif, size: number, y: number): void {
  place(pen, figureOf(look, motif, size * unitOf(pen)), 0, y);
}

function drawWord(pen: Pen, look: Look, word: string, size: number, y: number, colour?: string): void {
  place(pen, lettering(look, word, size * unitOf(pen), 88 * unitOf(pen), colour), 0, y + size * 0.03);
}

function drawBanner(pen: Pen, look: Look, word: string, size: number, inks: Inks): void {
  at(pen, 0, BANNER_Y, 1, () => look.livery.banner(pen, inks));
  drawWord(pen, look, word, size, BANNER_Y, inks.colour);
}

export function drawCard(pen: Pen, { fonts, livery, palette }: Look, { text, rank }: LetterMotif): void {
  livery.card(pen, {
    ...palette,
    rank,
    colour: cycle(livery.cardColours, rank),
    glyph: (width, height) => setGlyph(text, fonts.display, { width, height }),
  });
}

function drawPicture(pen: Pen, look: Look, motif: IconMotif): void {
  const rank = look.view.symbols
    .filter(({ name, role }) => role === "regular" && look.motifs.get(name)?.kind !== "letter")
    .findIndex(({ name }) => look.motifs.get(name) === motif);
  look.livery.picture(pen, {
    ...look.palette,
    rank,
    colour: motif.colour,
    figure: (size, y) => drawFigure(pen, look, motif, size, y),
  });
}

/** A picture that carries a value has no frame, but stands in golden light. */
function drawTreasure(pen: Pen, look: Look, motif: IconMotif): void {
  halo(pen, 0, 0, 50, GOLD);
  fill(pen, sunburst(14, 50), radial(pen, 0, 0, 50, ["#fff3b0", "#ffd76acc", "#ffc53100"]));
  drawFigure(pen, look, motif, 82, -5);
  glint(pen, -29, -28, 10);
}

/** It has no frame either. Its factor is laid over it. */
function drawBomb(pen: Pen, look: Look, motif: IconMotif): void {
  halo(pen, 0, 0, 50, look.palette.accent);
  drawFigure(pen, look, motif, 98, 0);
}

export function drawIcon(pen: Pen, look: Look, motif: IconMotif, role: SymbolView["role"]): void {
  if (role === "coin") drawTreasure(pen, look, motif);
  else if (role === "bomb") drawBomb(pen, look, motif);
  else if (role === "wild") {
    look.livery.panel(pen, 50, inksOf(look, role));
    drawFigure(pen, look, motif, 84, -7);
    drawBanner(pen, look, say(role), 27, inksOf(look, role));
  } else if (role === "scatter" || role === "bonus") {
    look.livery.medallion(pen, inksOf(look, role));
    drawFigure(pen, look, motif, 72, -7);
    drawBanner(pen, look, say(role), 22, inksOf(look, role));
  } else if (look.view.heights) drawFigure(pen, look, motif, UNFRAMED_SIZE, 0);
  else drawPicture(pen, look, motif);
}

export function drawMystery(pen: Pen, look: Look): void {
  const { livery, palette } = look;
  const drawMark = (): void => drawWord(pen, look, say("mystery"), 68, 0);
  if (livery.mystery) {
    livery.mystery(pen, palette);
    drawMark();
  } else livery.picture(pen, { ...palette, colour: palette.primary, rank: 0, figure: drawMark });
  glint(pen, 25, -24, 10);
  glint(pen, -26, 22, 7);
}

export function drawWildPanel(pen: Pen, look: Look, half: number): void {
  look.livery.panel(pen, half, inksOf(look, "wild"));
}

/** A wild's figure, over its word written downwards if there is room for that. */
export function drawWildColumn(pen: Pen, look: Look, motif: IconMotif, half: number): void {
  const letters = [...say("wild")];
  const room = Math.min(54, (half * 2 - HEAD_ROOM - 16) / letters.length);
  const step = room > 12 ? room : 0;
  const top = -(HEAD_ROOM + step * letters.length) / 2;
  drawFigure(pen, look, motif, 88, top + HEAD_ROOM / 2);
  if (!step) return;
  for (const [index, letter] of letters.entries())
    drawWord(
      pen,
      look,
      letter,
      step * 1.04,
      top + HEAD_ROOM - 4 + step * (index + 0.5),
      inksOf(look, "wild").colour,
    );
}
