/** Blocks of ice under snow, with tusks at the corners. In the bonus the aurora shines through them. */

import { darken, deepen, lighten, mix } from "../../../../shared/canvas/colour";
import { at, clipped, fill, halo, type Pen, stroke, vertical } from "../../../../shared/canvas/pen";
import { circle, star } from "../../../../shared/canvas/shapes";
import { cycle } from "../../../../shared/cycle";
import type { Palette } from "../../../colours";
import { enamel, lampGlass } from "../../cabinets/faces";
import type { Bench, Fittings, Plate } from "../../cabinets/fittings";
import {
  alongSeams,
  alongSides,
  atCorners,
  atEnds,
  belly,
  edgeOf,
  isOutermost,
  POSTS,
  RAILS,
  recess,
  surround,
} from "../../cabinets/joinery";
import { cast, slab, solid, spaced } from "../surfaces";
import { cluster, DEEP, FROST, facets, ICE, icicles, snowCap } from "./ice";

const GLOWS = ["#38f0b0", "#38dcd8", "#50b0f8", "#38dcd8"];
const TUSK = new Path2D("M2 58C-22 52-34 24-20-4C-22 18-14 36 2 42Z");

function backing(bench: Bench): void {
  const { pen, width, height, bonus } = bench;
  const depths = bonus ? ["#0a3848", "#0c1440", "#28145c"] : ["#0c2c64", "#081c48", "#0e3c7c"];
  fill(pen, edgeOf(bench), vertical(pen, 0, height, depths.map(bench.dyed)));
  facets(pen, { x: 0, y: 0, width, height }, [38, 56], 0.07);
  belly(bench, "#020818", 0.4);
  alongSeams(bench, (length) => fill(pen, slab(0, -0.45, length, 0.9), "#9ce0ff60"));
  recess(bench, bonus ? "#38f0b0" : ICE, 0.25);
}

function blocks({ pen, palette, bonus }: Bench, length: number): void {
  const places = spaced(length, 40);
  const half = length / places.length / 2;
  for (const [index, x] of places.entries()) {
    const colour = bonus ? cycle(GLOWS, index) : mix(ICE, palette.primary, 0.15 + (index % 2) * 0.15);
    const box = { x: x - half, y: -7, width: half * 2, height: 14 };
    const block = slab(box.x, box.y, box.width, box.height, 2.4);
    const tones = [lighten(colour, 0.85), lighten(colour, 0.25), colour, deepen(colour, 1.9)];
    solid(pen, block, vertical(pen, -7, 7, tones), 0.5, DEEP);
    clipped(pen, block, () => {
      facets(pen, box, [9 + (index % 3) * 2, 7], 0.55);
      at(pen, 0.5, 0.6, 1, () => stroke(pen, block, "#ffffffb0", 1.1));
    });
  }
}

function frame(bench: Bench): void {
  const { pen, bonus } = bench;
  surround(bench, bonus ? "#38f0b0" : DEEP, 0.4);
  atCorners(bench, 7, (corner) => {
    if (!corner.top || !isOutermost(bench, corner)) return;
    cast(pen, TUSK, vertical(pen, -4, 58, ["#ffffff", "#ffeec4", "#c89858"]), 60, 2.2);
  });
  alongSides(bench, [...POSTS, ...RAILS], 7.4, (length) => blocks(bench, length));
  alongSides(bench, ["top"], 7.4, (length) => {
    // They are short but at the ends, where they cannot hide a symbol.
    at(pen, 0, -1, 1, () => icicles(pen, length, 3.6, (share) => 12 + Math.abs(share * 2 - 1) ** 14 * 16));
    atEnds(pen, length, () =>
      at(pen, 4, -3, 1, () => {
        pen.rotate(-0.2);
        cluster(pen, 22, bonus ? "#a878ff" : ICE);
      }),
    );
    at(pen, -10, -5, 1, () => snowCap(pen, length + 20, 7.5));
  });
  atCorners(bench, 7, ({ top }) => {
    if (top) return;
    pen.scale(1, -1);
    if (bonus) halo(pen, 0, -4, 24, "#a878ff", 0.7);
    at(pen, -1, 6, 1, () => cluster(pen, 22, bonus ? "#a878ff" : ICE));
    at(pen, -14, 6, 1, () => snowCap(pen, 34, 5));
  });
}

/** A slab of dark ice in a frosted rim. */
function plaque({ pen, half, colour, palette }: Plate): void {
  const hewn = (x: number, y: number): Path2D =>
    new Path2D(`M${-x} ${6 - y}l6-6H${x - 6}l6 6V${y - 6}l-6 6H${6 - x}l-6-6Z`);
  const [rim, face] = [hewn(half - 1, 18.5), hewn(half - 5, 15)];
  solid(pen, rim, vertical(pen, -18, 18, [FROST, palette.accent, ICE, deepen(ICE, 1.8)]), 0.7, DEEP);
  clipped(pen, rim, () => facets(pen, { x: -half, y: -19, width: half * 2, height: 38 }, [12, 12], 0.5));
  solid(pen, face, enamel(pen, darken(colour, 0.2)), 0.5, DEEP);
  at(pen, 2 - half, -17, 1, () => snowCap(pen, Math.min(half, 34), 3.4));
}

function lamp(pen: Pen, lit: boolean, { accent }: Palette): void {
  solid(pen, star(3, 9, 9), accent, 0.5, DEEP);
  lampGlass(pen, circle(0, 0, 6.4), "#20d8a0", lit);
}

export const fittings: Fittings = { backing, frame, plaque, lamp };
