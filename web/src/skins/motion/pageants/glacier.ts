/** Two walls of ice that grind shut and crack apart, falling snow, and tusks. */

import { darken } from "../../../shared/canvas/colour";
import { at, clipped, fill, halo, stroke, vertical } from "../../../shared/canvas/pen";
import { circle, polyline } from "../../../shared/canvas/shapes";
import { seeded } from "../../../shared/random";
import {
  cluster,
  crack,
  DEEP,
  FROST,
  facets,
  flake,
  ICE,
  icicles,
  snowCap,
} from "../../art/worlds/glacier/ice";
import type { Pageant } from "./pageant";
import { flood, heavily, mirrored, outlined, part, strew, tube, turned, vignette } from "./parts";

/** No kink of the seam lies further than this from the middle. */
const SEAM_REACH = 16;

export const pageant: Pageant = {
  dust: FROST,
  motesFall: true,
  drawMote(pen, variant) {
    halo(pen, 0, 0, variant ? 50 : 30, FROST, variant ? 0.4 : 1);
    if (variant) at(pen, 0, 0, 30 + variant * 7, () => stroke(pen, flake(), "#ffffff", 0.11));
  },

  paintCover(pen, corner) {
    const box = { x: -corner.x, y: -corner.y, width: corner.x * 2, height: corner.y * 2 };
    flood(pen, corner, vertical(pen, -corner.y, corner.y, ["#90e0fc", "#2c9ce4", "#1058b8"]));
    halo(pen, 0, 0, 70, "#b8fff0", 0.6);
    facets(pen, box, [24, 34], 0.45);
    facets(pen, box, [9, 13], 0.12);
    strew(pen, corner, 16, (random) =>
      turned(pen, 0, 0, random(), 3 + random() * 7, () => stroke(pen, flake(), "#ffffff70", 0.06)),
    );
    strew(pen, corner, 200, (random) => fill(pen, circle(0, 0, 0.1 + random() * 0.35), "#ffffff90"));
    at(pen, -corner.x, -corner.y, 1, () => icicles(pen, box.width, 5, () => 28));
    vignette(pen, corner, DEEP);
  },
  moveCover(sheet, closure, isOpening) {
    const { pen, corner } = sheet;
    const seam = crack({ x: 0, y: -corner.y - 1 }, { x: 0, y: corner.y + 1 }, 0.6, 9, seeded(8)).map(
      ({ x, y }) => ({ x: Math.tanh(x / SEAM_REACH) * SEAM_REACH, y }),
    );
    const gap = (1 - heavily(closure, isOpening)) * (corner.x + SEAM_REACH + 4);
    part(sheet, seam, gap, () => tube(pen, polyline(seam), "#a8f0ff", 1.2));
  },

  drawRibbon(pen, half) {
    const end = half + 8;
    const block = new Path2D(`M${-end}-10H${end}l4 8-3 12H${-end - 1}l-3-12Z`);
    at(pen, -end, 10, 1, () => icicles(pen, end * 2, 2.4, () => 8));
    mirrored(pen, () => turned(pen, end - 2, 0, Math.PI / 2, 1, () => cluster(pen, 16)));
    outlined(pen, block, vertical(pen, -10, 10, ["#14509c", darken("#14509c", 0.55), DEEP]), ICE, 1);
    clipped(pen, block, () => facets(pen, { x: -end, y: -10, width: end * 2, height: 20 }, [9, 10], 0.12));
    at(pen, -end - 1, -10.5, 1, () => snowCap(pen, end * 2 + 2, 3));
  },
  drawCrest(pen) {
    const tusk = new Path2D("M10 6C24 16 42 12 41-14C52 12 30 24 8 13Z");
    turned(pen, 14, 4, 1.05, 1, () => cluster(pen, 25));
    outlined(pen, tusk, vertical(pen, -14, 18, ["#ffffff", "#fff0c8", "#c89858"]), DEEP, 0.5);
  },
};
