/** A frame of candy cane under an iced chocolate lintel, around frosted sugar glass. */

import { darken, deepen, lighten } from "../../../../shared/canvas/colour";
import { fill, halo, type Pen, stroke, vertical } from "../../../../shared/canvas/pen";
import { circle, rounded } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import type { Palette } from "../../../colours";
import { enamel, lampGlass } from "../../cabinets/faces";
import type { Bench, Fittings, Plate } from "../../cabinets/fittings";
import {
  alongSeams,
  alongSides,
  atCorners,
  edgeOf,
  recess,
  softEdgeOf,
  surround,
} from "../../cabinets/joinery";
import { slab, solid } from "../surfaces";
import { bubble } from "./falls";
import { CREAM, cane, drips, FLAVOURS, glaze, PINK, PLUM, sprinkles, swirl } from "./sweets";

const CHOCOLATE = ["#5c240c", "#a85c2c", "#5c240c"];

/** Plain, so that the sweets can be counted, and rich enough not to turn grey when a win dims it. */
function backing(bench: Bench): void {
  const { pen, width, height, reels, bonus } = bench;
  const glass = bonus ? ["#180c50", "#2c1878", "#5c2090"] : ["#58b8ff", "#98acff", "#f898e8"];
  fill(pen, edgeOf(bench), vertical(pen, 0, height, glass.map(bench.dyed)));
  halo(pen, width / 2, height / 2, width * 0.7, bonus ? "#6a58ff" : "#ffffff", 0.4);
  for (const [index, reel] of reels.entries())
    if (index % 2) fill(pen, rounded(reel, 0), bonus ? "#ffffff0c" : "#6a70e018");
  const random = seeded(9);
  pen.save();
  pen.globalAlpha = bonus ? 0.2 : 0.5;
  for (let index = 0; index < 40; index++)
    bubble(pen, random() * width, height * (1 - random() ** 2), 1.5 + random() * 4, "#ffffff");
  pen.restore();
  alongSeams(bench, (length) => fill(pen, slab(0, -0.4, length, 0.8), bonus ? "#ff9ce040" : "#ffffffa0"));
  recess(bench, bonus ? "#ff48c0" : "#7040c0", 0.28);
}

function frame(bench: Bench): void {
  const { pen, palette, bonus } = bench;
  surround(bench, bonus ? "#ff48c0" : PLUM, bonus ? 0.45 : 0.25);
  stroke(pen, edgeOf(bench, 1.4), deepen(palette.accent, 2), 3.6);
  stroke(pen, edgeOf(bench, 1), palette.accent, 1.6);
  cane(pen, softEdgeOf(bench, 7.6, 8), 10.5, bonus ? FLAVOURS.grape : palette.primary);
  alongSides(bench, ["top"], 7.6, (length) => {
    solid(pen, slab(0, -5, length, 11), vertical(pen, -5, 6, CHOCOLATE), 0.4, PLUM);
    glaze(pen, drips({ x: -6, y: -7, width: length + 12, height: 9 }, 7, 4.5), bonus ? PINK : CREAM, 1.1);
    sprinkles(pen, { x: 0, y: -5, width: length, height: 3 }, Math.round(length / 8), 2.2);
  });
  atCorners(bench, 8, ({ top, left }) => {
    // Undoes the corner's mirroring, so that all four are lit alike.
    pen.scale(left ? 1 : -1, top ? 1 : -1);
    swirl(pen, 0, 0, top ? 12.5 : 9.5, [palette.primary, palette.accent, FLAVOURS.bubblegum]);
  });
}

/** A boiled sweet in a rim of rock. */
function plaque({ pen, half, colour, palette }: Plate): void {
  const face = slab(3 - half, -17, half * 2 - 6, 34, 13);
  fill(pen, face, enamel(pen, darken(colour, 0.1)));
  fill(pen, slab(8 - half, -14, half * 2 - 16, 12, 8), vertical(pen, -14, -2, ["#ffffff48", "#ffffff08"]));
  cane(pen, face, 4.4, lighten(palette.primary, 0.15));
}

function lamp(pen: Pen, lit: boolean, { primary }: Palette): void {
  solid(pen, circle(0, 0, 8.4), CREAM, 0.5, PLUM);
  lampGlass(pen, circle(0, 0, 6.6), primary, lit);
}

export const fittings: Fittings = { backing, frame, plaque, lamp };
