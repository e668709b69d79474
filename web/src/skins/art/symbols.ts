/** A game's symbols, whole: each motif in its livery, with its split and its badges. */

import type { SymbolView } from "../../protocol/types";
import { jewel, metal } from "../../shared/canvas/colour";
import { at, contain, fill, type Pen, type Picture, paint, stroke, vertical } from "../../shared/canvas/pen";
import { circle, rounded, star } from "../../shared/canvas/shapes";
import type { Schedule } from "../../shared/canvas/sketch";
import { iconOf, type Motif } from "./casting";
import { drawBlankCoin, looseCoin } from "./coins";
import { drawCard, drawIcon, drawMystery, drawWildColumn, drawWildPanel } from "./dressing";
import { inscribe, SHINING } from "./lettering";
import type { Look } from "./look";
import { gem, place, rim, SQUARE, square } from "./ornaments";
import { INK, JEWELS } from "./pigments";
import { carve } from "./sculpt";
import { drawPersistence, drawSpecial } from "./specials";
import { say } from "./words";

/** The round badge of a multiplier. */
export function factorBadge(look: Look, size: number, factor: number): Picture {
  return square(size, (pen) => {
    fill(pen, star(12, 50, 41), INK);
    carve(pen, { bevel: size * 0.04 }, (layer) =>
      fill(layer, star(12, 47, 38), vertical(layer, -48, 48, metal(look.palette.accent))),
    );
    fill(pen, circle(0, 0, 34), vertical(pen, -34, 34, jewel(JEWELS.ruby).slice(1)));
    inscribe(
      pen,
      say("factor", { factor }),
      { x: 0, y: 0 },
      { font: look.fonts.plain, size: 54, maxWidth: 68, colours: SHINING },
    );
  });
}

/** It has a plate of its own, so that it can be read on any picture, a client's too. */
export function bombFactor({ fonts, palette }: Look, size: number, factor: number): Picture {
  const text = say("factor", { factor });
  const width = Math.min(92, 26 + text.length * 17);
  const plate = rounded({ x: -width / 2, y: -9, width, height: 42 }, 21);
  return square(size, (pen) => {
    stroke(pen, plate, INK, 7);
    fill(pen, plate, vertical(pen, -9, 33, jewel(JEWELS.ruby).slice(1)));
    rim(pen, plate, 3, palette.accent);
    inscribe(
      pen,
      text,
      { x: 0, y: 12 },
      { font: fonts.plain, size: 40, maxWidth: width - 12, colours: SHINING },
    );
  });
}

function drawOwn(pen: Pen, look: Look, name: string): void {
  const picture = look.own.symbols.get(name);
  if (picture) contain(pen, picture, SQUARE);
}

function drawMotif(pen: Pen, look: Look, motif: Motif, role: SymbolView["role"]): void {
  if (motif.kind === "image") drawOwn(pen, look, motif.of);
  else if (motif.kind === "letter") drawCard(pen, look, motif);
  else if (motif.kind === "coin") place(pen, looseCoin(look, pen.canvas.width), 0, 0);
  else if (motif.kind === "mystery") drawMystery(pen, look);
  else if (motif.kind === "special") drawSpecial(pen, look, motif);
  else drawIcon(pen, look, motif, role);
}

/** A split symbol is two small copies on one tile, with its count. */
function drawSplit(pen: Pen, { fonts, palette }: Look, copy: Picture, count: number): void {
  const tile = rounded({ x: -43, y: -43, width: 86, height: 86 }, 12);
  fill(pen, tile, vertical(pen, -43, 43, ["#ffffff30", "#ffffff08"]));
  stroke(pen, new Path2D("M38-38L-38 38"), palette.accent, 1.6);
  rim(pen, tile, 2.4, palette.accent);
  for (const offset of [-17, 17]) place(pen, copy, offset, offset);
  gem(pen, 32, -32, 11.5, JEWELS.sapphire, palette.accent);
  inscribe(pen, String(count), { x: 32, y: -32 }, { font: fonts.plain, size: 22, maxWidth: 22 });
}

function castAs(look: Look, name: string): { symbol: SymbolView; motif: Motif } {
  const symbol = look.view.symbols.find((each) => each.name === name);
  const motif = look.motifs.get(name);
  if (!symbol || !motif) throw new Error(`The game has no symbol called "${name}".`);
  return { symbol, motif };
}

/** The symbol as an artist would paint it: with no badge or split, and with room for any value. */
export function bareSymbol(look: Look, name: string, side: number): Picture {
  const { symbol, motif } = castAs(look, name);
  return square(side, (pen) => {
    if (motif.kind === "coin") drawBlankCoin(pen, look);
    else if (motif.kind === "special") drawSpecial(pen, look, motif, true);
    else drawMotif(pen, look, motif, symbol.role);
  });
}

/** The whole symbol at `count` poses from rest to the height of its gesture; null if nothing in it moves. */
export async function posedSymbols(
  look: Look,
  name: string,
  side: number,
  count: number,
  schedule: Schedule,
): Promise<Picture[] | null> {
  const posed = look.icons.get(iconOf(castAs(look, name).motif) ?? "")?.posed;
  if (!posed) return null;
  const pictures: Picture[] = [];
  for (let index = 0; index < count; index++) {
    const image = await posed(index / Math.max(1, count - 1));
    pictures.push(await schedule(() => symbolSprite({ ...look, image: () => image }, name, side)));
  }
  return pictures;
}

export function symbolSprite(look: Look, name: string, size: number): Picture {
  const { symbol, motif } = castAs(look, name);
  return square(size, (pen) => {
    if (symbol.split)
      drawSplit(pen, look, bareSymbol(look, name, Math.round(size * 0.62)), symbol.split.count);
    else drawMotif(pen, look, motif, symbol.role);
    if (symbol.special?.persistent) drawPersistence(pen);
    if (symbol.multiplier !== 1) place(pen, factorBadge(look, size * 0.42, symbol.multiplier), -29, -29);
  });
}

/** A studio's picture has its own word and frame, so it is repeated down the reel. */
function drawStack(pen: Pen, picture: Picture, half: number): void {
  const copies = Math.max(1, Math.floor(half / 44));
  for (let copy = 0; copy < copies; copy++)
    place(pen, picture, 0, (half - 8) * ((2 * copy + 1) / copies - 1));
}

/** A wild that fills its reel. */
export function tallWild(look: Look, name: string, width: number, height: number): Picture {
  const { symbol, motif } = castAs(look, name);
  const half = (height / width) * 50;
  const draw = (pen: Pen): void => {
    drawWildPanel(pen, look, half);
    if (motif.kind === "icon") drawWildColumn(pen, look, motif, half);
    else drawStack(pen, bareSymbol(look, name, Math.round(width * 0.84)), half);
    if (symbol.multiplier !== 1)
      place(pen, factorBadge(look, width * 0.42, symbol.multiplier), -29, 21 - half);
  };
  return paint(width, height, (pen) => at(pen, width / 2, height / 2, width / 100, () => draw(pen)));
}
