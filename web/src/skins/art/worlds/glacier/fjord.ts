/** A glacier that calves into a fjord: in the morning sun, and under the aurora from the mouth of a cave. */

import { asLight, at, clipped, fill, halo, vertical } from "../../../../shared/canvas/pen";
import { circle, polygon, polyline } from "../../../../shared/canvas/shapes";
import { asPart } from "../../../../shared/canvas/sketch";
import { seeded } from "../../../../shared/random";
import { airbrush } from "../airbrush";
import { bothSides, motes, orb, sky, stars } from "../brushes";
import { mist } from "../elements";
import { litBy } from "../night";
import { noise } from "../noise";
import { cirrus } from "../skies";
import { grain, spread } from "../surfaces";
import { water } from "../water";
import { wavelets } from "../wavelets";
import type { Easel } from "../world";
import { cluster, crack, DEEP, facets, ICE, icicles } from "./ice";
import { peak } from "./peaks";
import { floe, iceWall } from "./wall";
import { fir, mammoth } from "./wildlife";

const HAZE = "#cce4fc";
/** The furthest first. */
const PEAKS = [
  { share: 0.36, tall: 40, seed: 4 },
  { share: 0.68, tall: 46, seed: 7 },
  { share: 0.5, tall: 52, seed: 12 },
  { share: 1.01, tall: 44, seed: 3 },
  { share: 0.01, tall: 40, seed: 21 },
  { share: 0.19, tall: 52, seed: 9 },
  { share: 0.85, tall: 60, seed: 15 },
];

/** An upright screen's reels hide its middle, so the mountains go above them. */
const shoreOf = ({ height, upright }: Easel): number => height * (upright ? 0.25 : 0.76);
const scaleOf = ({ upright }: Easel): number => (upright ? 0.62 : 1);

/** `rise` scales the mountains: the aurora needs more of the sky than the morning does. */
function farShore(easel: Easel, rise: number): void {
  const { pen, width, height } = easel;
  const [shore, scale] = [shoreOf(easel), scaleOf(easel)];
  for (const { share, tall, seed } of PEAKS)
    at(pen, width * share, shore - tall * scale * rise, scale * rise, () =>
      asPart(pen, (part) => peak(part, tall + 1, HAZE, seed)),
    );
  mist(easel, shore - 12 * scale, 11 * scale, "#ffffff", 0.7);
  water(easel, shore, ["#062868", "#0c58a8", "#2ca0dc", "#a8ecfc", "#ffffff"], width * 0.2);
  wavelets(easel, shore, "#b8f0ff");
  bothSides(easel, (side) =>
    at(pen, 0, shore, scale, () =>
      asPart(pen, (part) => iceWall(part, (width / scale) * 0.46, (side ? 27 : 21) * rise, side + 2)),
    ),
  );
  mist(easel, shore + 1.5, 3, "#e8faff", 0.7);
  const random = seeded(6);
  for (let index = 0; index < 30; index++) {
    const near = (index / 30) ** 1.5;
    at(
      pen,
      random() * width,
      shore + 5 + near * (height - shore - 5),
      1.6 + near * 5 * (0.4 + random()),
      () => floe(pen, random),
    );
  }
}

function snowBank(easel: Easel, stand: (side: number) => void): void {
  const { pen, height } = easel;
  const bank = new Path2D("M-2-11C12-14 24-10 36-8S54-4 64 1H-2Z");
  const drift = new Path2D("M-2-5C8-8 18-2 28-3.4S42-1 48 1H-2Z");
  bothSides(easel, (side) =>
    at(pen, 0, height, scaleOf(easel) ** 0.7, () => {
      fill(pen, bank, vertical(pen, -12, 0, ["#ffffff", "#d4e6fc", "#84a8e4"]));
      grain(pen, bank, [3, 0.5], 0.07);
      stand(side);
      fill(pen, drift, vertical(pen, -6, 1, ["#ffffff", "#a8c4f0"]));
    }),
  );
}

function snowfall({ pen, width, height }: Easel): void {
  const random = seeded(19);
  for (let index = 0; index < 220; index++) {
    const [x, y, near] = [random() * width, random() * height, random() ** 4];
    if (near > 0.5) halo(pen, x, y, near * 1.5, "#ffffff", 0.9);
    else fill(pen, circle(x, y, 0.1 + near * 0.4), "#ffffffc0");
  }
}

export function morning(easel: Easel): void {
  const { pen, width, height } = easel;
  const shore = shoreOf(easel);
  const random = seeded(3);
  sky(easel, shore / height, ["#0c3c9c", "#2c80dc", "#8cc8f8", "#ffe0c8", "#ffc8a0"]);
  orb(easel, width * 0.095, shore - 41 * scaleOf(easel), 3.4, "#ffd898");
  cirrus(easel, shore, ["#ffffff00", "#d8e4ff60", "#fff0e8d0"], 3);
  farShore(easel, 1);
  snowBank(easel, (side) => {
    at(pen, 9, -8, 21, () => fir(pen, random));
    at(pen, 2, -3, 36, () => fir(pen, random));
    pen.save();
    // Both families walk towards the reels.
    pen.scale(-1, 1);
    at(pen, -30, -5.5, side ? 1.15 : 0.9, () => mammoth(pen));
    at(pen, -16.5, -5, 0.5, () => mammoth(pen));
    pen.restore();
  });
  snowfall(easel);
}

/** Curtains of light, each sharp at its hem and fading upwards in rays. */
function curtains({ pen, width }: Easel, horizon: number): void {
  const box = { x: 0, y: 0, width, height: horizon };
  const colours = ["#6020c000", "#7030d050", "#1890c090", "#18e090d0", "#c0ffd8"];
  const curtain = (x: number, y: number, level: number, phase: number): number => {
    const hem = horizon * (level + Math.sin(x / 21 + phase) * 0.13 + Math.sin(x / 8 + phase * 3) * 0.035);
    const rays = 0.55 + noise((x + (y * (x - width / 2)) / -400) / 1.5, phase, 2) * 0.55;
    return y > hem ? Math.exp((hem - y) / 1.2) * rays : Math.exp((y - hem) / (horizon * 0.3 * rays)) * rays;
  };
  asLight(pen, () =>
    airbrush(pen, { box, colours, detail: 2.4 }, (x, y) =>
      Math.max(curtain(x, y, 0.32, 1), curtain(x, y, 0.5, 3.6) * 0.85),
    ),
  );
}

function caveMouth(easel: Easel): void {
  const { pen, width, height } = easel;
  const scale = scaleOf(easel);
  bothSides(easel, (side) => {
    const random = seeded(side + 4);
    const [shoulder, waist] = [
      { x: 12 * scale, y: 3 },
      { x: 3 * scale, y: 20 },
    ];
    const lip = [
      ...crack({ x: width / 2, y: 0 }, shoulder, 0.08, 5, random),
      ...crack(shoulder, waist, 0.3, 4, random),
      ...crack(waist, { x: 5 * scale, y: height }, 0.1, 6, random),
    ];
    icicles(pen, width / 2, 2.6 * scale, (share) => 7 + (1 - share) ** 4 * 30 * scale);
    const wall = polygon([...lip, { x: -1, y: height }, { x: -1, y: -1 }]);
    fill(pen, wall, vertical(pen, 0, height, [DEEP, "#0c4088", DEEP]));
    clipped(pen, wall, () => {
      facets(pen, { x: 0, y: 0, width: 10, height }, [5, 7], 0.26);
      spread(pen, polyline(lip), "#40f0d0", 2.4, 0.5);
    });
  });
}

export function aurora(easel: Easel): void {
  const { pen, height } = easel;
  const shore = shoreOf(easel);
  sky(easel, shore / height, ["#04061f", "#0a1448", "#0c3868", "#148078"]);
  stars(easel, shore / height);
  curtains(easel, shore);
  litBy(easel, "#4890c0", (dim) => farShore(dim, 0.66));
  caveMouth(easel);
  litBy(easel, "#5880c8", (dim) => snowBank(dim, () => {}));
  bothSides(easel, (side) =>
    at(pen, 0, height, scaleOf(easel), () => {
      for (const [x, long, colour] of [
        [11, 25, side ? "#b868ff" : "#38f0b0"],
        [27, 13, side ? "#38f0b0" : "#b868ff"],
        [39, 7, ICE],
      ] as const) {
        asLight(pen, () => halo(pen, x, -long * 0.5, long * 1.3, colour, 0.6));
        at(pen, x, -1, 1, () => cluster(pen, long, colour));
      }
    }),
  );
  motes(easel, "#90ffe0", 50);
}
