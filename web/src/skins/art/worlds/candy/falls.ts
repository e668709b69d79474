/** A cliff of layer cake, and the sherbet that pours over it into a river. */

import { fade, lighten } from "../../../../shared/canvas/colour";
import {
  at,
  clipped,
  fill,
  halo,
  horizontal,
  type Pen,
  radial,
  stroke,
  vertical,
} from "../../../../shared/canvas/pen";
import { circle } from "../../../../shared/canvas/shapes";
import { cycle } from "../../../../shared/cycle";
import { seeded } from "../../../../shared/random";
import { glint } from "../../ornaments";
import { grain, slab } from "../surfaces";
import { CREAM, drips, glaze, PINK, sprinkles } from "./sweets";

/** From the river, on which the origin lies, to the top of the cliff. */
export const DROP = 46;
const SHERBET = ["#ff4fa8", "#ff8ac0", "#ffa45c", "#ffe66a", "#a8f4b0", "#62d8ff", "#b088ff"];
const LAYERS = ["#f8c070", "#8a4424", "#ff9cb8", "#f8c070"];

function cake(pen: Pen, x: number, half: number, tall: number, icing: string): void {
  const side = new Path2D(`M${x - half} ${-tall}V0q${half} 5 ${half * 2} 0V${-tall}Z`);
  clipped(pen, side, () => {
    for (let layer = 0; layer * 8 < tall; layer++) {
      const y = layer * 8 - tall + 3;
      const course = (down: number) =>
        new Path2D(`M${x - half - 2} ${y + down}q${half + 2} 5 ${half * 2 + 4} 0`);
      stroke(pen, course(0), cycle(LAYERS, layer), 9);
      if (layer === 0) continue;
      stroke(pen, course(-3.2), "#5a1c2050", 1.8);
      stroke(pen, course(-4), layer % 2 ? CREAM : "#e02858", 1.7);
      stroke(pen, course(-4.4), "#ffffff70", 0.35);
    }
    grain(pen, side, [0.8, 0.6], 0.16);
  });
  const rounding = ["#70204850", "#ffffff28", "#ffffff00", "#70204820", "#50104080"];
  fill(pen, side, horizontal(pen, x - half, x + half, rounding));
  glaze(
    pen,
    drips({ x: x - half - 1, y: -tall - 2.5, width: half * 2 + 2, height: 5.5 }, 2.6, 7),
    icing,
    0.65,
  );
  sprinkles(
    pen,
    { x: x - half + 1, y: -tall - 1.4, width: half * 2 - 2, height: 2.6 },
    Math.round(half * 1.4),
    1,
  );
}

export function cliff(pen: Pen): void {
  cake(pen, 6, 30, DROP, CREAM);
  cake(pen, -24, 12, 25, PINK);
  cake(pen, 27, 12, 31, "#a8f0d0");
}

function foam(pen: Pen): void {
  const random = seeded(14);
  halo(pen, 0, 0, 24, "#ffffff", 0.7);
  for (let puff = 0; puff < 54; puff++) {
    const across = random() * 2 - 1;
    const [x, y] = [across * 17, puff / 9 - 1 - (1 - across * across) * 4 * (1 - puff / 54)];
    const radius = 1 + random() * 2.2 * (1.2 - Math.abs(across));
    const tones = ["#ffffff", "#fff4fa", "#ffb4dc"];
    fill(pen, circle(x, y, radius), radial(pen, x - radius * 0.3, y - radius * 0.5, radius * 1.7, tones));
  }
  for (let fizz = 0; fizz < 40; fizz++) {
    const [x, y] = [(random() - random()) * 22, -(random() ** 2) * 22];
    fill(pen, circle(x, y, 0.15 + random() * 0.35), "#ffffffd0");
  }
}

export function falls(pen: Pen): void {
  const top = -DROP - 3;
  const sheet = new Path2D(
    `M-7 ${top}Q-10 ${top} -10.5 ${top + 8}L-13 2H13L10.5 ${top + 8}Q10 ${top} 7 ${top}Z`,
  );
  const random = seeded(4);
  at(pen, 1.6, 1.5, 1, () => fill(pen, sheet, "#50104048"));
  fill(pen, sheet, horizontal(pen, -11.5, 11.5, SHERBET));
  clipped(pen, sheet, () => {
    for (let streak = 0; streak < 110; streak++) {
      const [across, y, long] = [random() * 2 - 1, top + random() * DROP, 3 + random() * 8];
      const ink = streak % 3 ? "#ffffff58" : "#d0309030";
      fill(pen, circle(across * (12.5 + y / 18), y, 0.1 + random() * 0.35, long, across * -0.05), ink);
    }
    // The lip, where it turns over the edge, catches the sky.
    fill(
      pen,
      slab(-14, top, 28, 9),
      vertical(pen, top, top + 9, ["#ffffff20", "#ffffffc0", "#ffffff30", "#ffffff00"]),
    );
  });
  stroke(pen, sheet, "#ffffffb0", 0.35);
  for (const radius of [20, 26, 33]) stroke(pen, circle(0, 4, radius, radius / 6), "#ffffff60", 0.4);
  foam(pen);
  glint(pen, -6, top + 3.5, 2.6);
  glint(pen, 7, -20, 1.8);
}

export function bubble(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  const film = [0, 0.04, 0.16, 0.7].map((opacity) => fade(lighten(colour, 0.5), opacity));
  fill(pen, circle(x, y, radius), radial(pen, x, y, radius, film));
  fill(pen, circle(x - radius * 0.4, y - radius * 0.48, radius * 0.26, radius * 0.13, -0.7), "#ffffffe0");
}
