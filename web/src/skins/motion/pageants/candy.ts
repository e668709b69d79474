/** A giant lollipop that swells over the screen, falling sweets, and a ribbon of rock. */

import { darken, deepen } from "../../../shared/canvas/colour";
import { fill, radial, stroke, TURN, vertical } from "../../../shared/canvas/pen";
import { circle, rounded } from "../../../shared/canvas/shapes";
import { cycle } from "../../../shared/cycle";
import { easeInOut } from "../../../shared/easing";
import {
  COLOURS,
  CREAM,
  cane,
  FLAVOURS,
  gumdrop,
  PINK,
  PLUM,
  spiralArm,
  swirl,
  wrapped,
} from "../../art/worlds/candy/sweets";
import type { Pageant } from "./pageant";
import { flood, mirrored, oblong, outlined, strew, turned } from "./parts";

/** No green or yellow, which would turn muddy under the violet at the middle. */
const ARMS = [FLAVOURS.cherry, FLAVOURS.bubblegum, PINK, FLAVOURS.grape];
/** How many sweets ride on the lollipop's rim. */
const RIDERS = 22;
/** How far past the corners the rim goes, to take them out of sight. */
const OVERRUN = 25;

export const pageant: Pageant = {
  dust: "#ffb8e0",
  motesFall: true,
  drawMote: (pen, variant) =>
    turned(pen, 0, 0, variant - 0.6, 22, () => wrapped(pen, cycle(COLOURS, variant))),

  paintCover(pen, corner) {
    const reach = Math.hypot(corner.x, corner.y) * 1.05;
    const arm = spiralArm(0.055);
    flood(pen, corner, CREAM);
    for (let index = 0; index < 12; index++) {
      const colour = cycle(ARMS, index);
      turned(pen, 0, 0, (index * TURN) / 12, reach, () =>
        outlined(pen, arm, colour, deepen(colour, 1.6), 0.004),
      );
    }
    strew(pen, corner, 260, (random) => fill(pen, circle(0, 0, 0.15 + random() * 0.3), "#ffffffb0"));
    // The title needs a calm ground.
    flood(pen, corner, radial(pen, 0, 0, reach * 0.9, ["#8a1ca0f0", "#8a1ca0d0", "#c0209860", "#c0209800"]));
  },
  drawTuft: (pen, variant) =>
    variant
      ? swirl(pen, 0, 0, 13 + variant * 3, [cycle(COLOURS, variant)])
      : turned(pen, 0, 0, -0.6, 12, () => wrapped(pen, FLAVOURS.cherry)),
  moveCover({ pen, corner, show, tuft }, closure, isOpening) {
    // It swells from the middle, and is then eaten away from there.
    const grown = easeInOut(isOpening ? 1 - closure : closure);
    const radius = grown * (Math.hypot(corner.x, corner.y) + OVERRUN);
    const cover = isOpening ? oblong(-corner.x - 1, -corner.y - 1, corner.x + 1, corner.y + 1) : new Path2D();
    cover.moveTo(radius, 0);
    cover.arc(0, 0, radius, 0, -TURN, true);
    show(cover);
    stroke(pen, circle(0, 0, radius), CREAM, Math.min(3, radius));
    for (let rider = 0; rider < RIDERS; rider++) {
      const angle = (rider / RIDERS + grown * 0.4) * TURN;
      // They join as the rim grows long enough to seat them.
      if (radius > 8 + ((rider * 7) % RIDERS) * 2)
        tuft(rider, { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius });
    }
  },

  drawRibbon(pen, half, { primary, accent }) {
    const bar = rounded({ x: -half - 7, y: -10, width: half * 2 + 14, height: 20 }, 9);
    fill(pen, bar, vertical(pen, -10, 10, ["#9a1c8c", darken(PLUM, 0.2), PLUM]));
    cane(pen, bar, 2.4, primary);
    mirrored(pen, () => swirl(pen, half + 8, 0, 6.4, [primary, accent]));
  },
  drawCrest(pen, { primary }) {
    cane(pen, new Path2D("M10 10L38-8a4.4 4.4 0 0 1 5 7.2"), 2.8, primary);
    swirl(pen, 24, -6, 8, [FLAVOURS.bubblegum, FLAVOURS.lemon]);
    turned(pen, 37, 9, -0.3, 4.4, () => wrapped(pen, FLAVOURS.grape));
    gumdrop(pen, 22, 14, 5.4, FLAVOURS.lime);
  },
};
