/** A valley of sweets with a sherbet waterfall: by day, and lit up at night. */

import { fade, lighten } from "../../../../shared/canvas/colour";
import { asLight, at, fill, halo, radial, stroke } from "../../../../shared/canvas/pen";
import { circle } from "../../../../shared/canvas/shapes";
import { cycle } from "../../../../shared/cycle";
import { seeded } from "../../../../shared/random";
import { bothSides, hills, motes, orb, sky, stars } from "../brushes";
import { litBy } from "../night";
import { cumulus } from "../skies";
import { bead } from "../surfaces";
import { water } from "../water";
import { wavelets } from "../wavelets";
import type { Easel } from "../world";
import { bubble, cliff, DROP, falls } from "./falls";
import { castle, castleLights, floss, lollipopTree, sundae } from "./landmarks";
import { COLOURS, CREAM, cane, FLAVOURS, glaze, gumdrop, PINK, sprinkles, swirl } from "./sweets";

const { cherry, lemon, bubblegum, lime, grape, orange } = FLAVOURS;
const HAZE = "#ffd4ec";
const RAINBOW = [grape, bubblegum, lime, lemon, orange, cherry];
const MOUNTAINS = [
  { share: 0.38, tall: 37, flavour: "#ffd890", sauce: "#a05838" },
  { share: 0.66, tall: 44, flavour: "#90d0ff", sauce: CREAM },
  { share: 0.52, tall: 32, flavour: "#c8a0ff", sauce: CREAM },
  { share: 0.02, tall: 34, flavour: "#b890ff", sauce: CREAM },
  { share: 0.24, tall: 40, flavour: "#ff90c4", sauce: CREAM },
];

/** An upright screen's reels hide its middle, so the far bank goes above them. */
const shoreOf = ({ height, upright }: Easel): number => height * (upright ? 0.26 : 0.76);
const scaleOf = ({ upright }: Easel): number => (upright ? 0.58 : 1);

function atFalls(easel: Easel, draw: () => void): void {
  at(easel.pen, easel.width * 0.86, shoreOf(easel) + 3, scaleOf(easel), draw);
}

function atCastle(easel: Easel, draw: () => void): void {
  at(easel.pen, easel.width * 0.13, shoreOf(easel) - 6, scaleOf(easel) * 0.86, draw);
}

function farBank(easel: Easel): void {
  const { pen, width, height } = easel;
  const [shore, scale] = [shoreOf(easel), scaleOf(easel)];
  for (const { share, tall, flavour, sauce } of MOUNTAINS)
    at(pen, width * share, shore - 7, scale, () => sundae(pen, tall, flavour, sauce, HAZE));
  const range = { rise: 6, span: 44, rough: 0 };
  hills(easel, { ...range, level: (shore - 6) / height, colours: ["#d0fad8", "#7cd8b8"], seed: 3 });
  atCastle(easel, () => castle(pen));
  const lawn = hills(easel, {
    ...range,
    level: (shore - 2) / height,
    colours: ["#b8f478", "#38b878"],
    seed: 8,
  });
  const random = seeded(2);
  for (let tree = 0; tree * 7 < width; tree++) {
    const x = tree * 7 + random() * 4;
    at(pen, x, lawn(x) + 2, scale, () => {
      if (tree % 2) floss(pen, 2 + random() * 1.6, cycle([PINK, "#c8a0ff"], tree >> 1));
      else lollipopTree(pen, 5 + random() * 4, [cycle(COLOURS, tree / 2)]);
    });
  }
  water(easel, shore, ["#c81880", "#f848a4", "#ff90c8", "#ffd8e8", "#ffffff"], width * 0.86);
  wavelets(easel, shore, "#ffffff");
  stroke(pen, new Path2D(`M0 ${shore}H${width}`), "#fff0f8", 0.7);
  atFalls(easel, () => {
    at(pen, -17, -DROP - 1, 1, () => lollipopTree(pen, 11, [bubblegum]));
    at(pen, 17, -DROP - 2, 1, () => floss(pen, 5));
    cliff(pen);
    gumdrop(pen, -19, -26.5, 2.6, lime);
  });
}

function nearBank(easel: Easel): void {
  const { pen, height } = easel;
  const bank = new Path2D("M-4-13C10-17 22-12 32-8S52-6 62 3H-4Z");
  bothSides(easel, (side) =>
    at(pen, 0, height, scaleOf(easel) ** 0.6, () => {
      if (side) cane(pen, new Path2D("M3-8L5-30a4.4 4.4 0 0 1 8.8 1"), 2.8, cherry);
      else at(pen, 6, -10, 1, () => lollipopTree(pen, 23, [cherry, lemon, bubblegum]));
      glaze(pen, bank, "#fff0e4", 1.1);
      sprinkles(pen, { x: 0, y: -8, width: 34, height: 8 }, 36 + side, 1.2);
      swirl(pen, 17, -12, 4.4, [side ? lime : grape]);
      gumdrop(pen, 9, -5, 5, side ? grape : lime);
      gumdrop(pen, 24, -4, 3.8, side ? lemon : orange);
      gumdrop(pen, 33, -2.4, 2.6, side ? bubblegum : cherry);
    }),
  );
}

function bubbles({ pen, width, height }: Easel): void {
  const random = seeded(31);
  for (let index = 0; index < 34; index++)
    bubble(pen, random() * width, random() * height, 0.7 + random() ** 3 * 2.4, cycle(COLOURS, index));
}

export function day(easel: Easel): void {
  const { pen, width, height } = easel;
  const shore = shoreOf(easel);
  sky(easel, shore / height, ["#1c8cf4", "#52c0ff", "#b8e4ff", HAZE]);
  const radius = Math.min(width * 0.56, shore * 1.42);
  const bands = [
    ...Array(30).fill("#ffffff00"),
    ...RAINBOW.map((colour) => fade(lighten(colour, 0.35), 0.9)),
    "#ffffff00",
  ];
  fill(pen, circle(width / 2, shore, radius), radial(pen, width / 2, shore, radius, bands));
  cumulus(easel, shore * 0.8, shore * 0.74, ["#d8a8f000", "#d8a8f0", "#ffb8e0", "#ffe4f2", "#ffffff"]);
  farBank(easel);
  atFalls(easel, () => falls(pen));
  nearBank(easel);
  bubbles(easel);
}

/** A string of coloured lamps across each top corner. */
function fairyLights(easel: Easel): void {
  const { pen, width } = easel;
  const [reach, high] = [width * 0.3, 15];
  bothSides(easel, (side) => {
    stroke(pen, new Path2D(`M0 ${high}Q${reach / 2} ${high} ${reach} 0`), "#e8c8ff80", 0.25);
    for (let lamp = 0; lamp < 10; lamp++) {
      const share = (lamp + 0.5) / 10;
      const [x, y, colour] = [reach * share, high * (1 - share * share) + 0.9, cycle(COLOURS, lamp + side)];
      asLight(pen, () => halo(pen, x, y, 5, colour, 0.7));
      bead(pen, x, y, 0.9, lighten(colour, 0.45));
    }
  });
}

export function night(easel: Easel): void {
  const { pen, width, height } = easel;
  const shore = shoreOf(easel);
  sky(easel, shore / height, ["#0c0838", "#2c1078", "#7a1c9c", "#f0489c"]);
  stars(easel, shore / height);
  orb(easel, width * 0.12, shore * 0.3, 8 * scaleOf(easel), "#ffd8a0");
  cumulus(easel, shore * 0.85, shore * 0.62, ["#3c187800", "#3c1878", "#64249c", "#b040b0", "#ff90c8"]);
  litBy(easel, "#8468dc", farBank);
  atCastle(easel, () => castleLights(pen));
  atFalls(easel, () => {
    asLight(pen, () => {
      halo(pen, 0, -DROP / 2, 44, "#ff3ca0", 0.55);
      halo(pen, 0, 6, 34, "#ff78c0", 0.5);
    });
    falls(pen);
  });
  litBy(easel, "#d0a8f4", nearBank);
  fairyLights(easel);
  motes(easel, "#ffd870", 60);
}
