import { fade } from "../../../../shared/canvas/colour";
import { clipped, fill, type Pen, type Point, vertical } from "../../../../shared/canvas/pen";
import { polygon } from "../../../../shared/canvas/shapes";
import { cycle } from "../../../../shared/cycle";
import { seeded } from "../../../../shared/random";
import { crack } from "./ice";

/** The snow and the bare rock of one side of a mountain. */
interface Face {
  snow: string[];
  /** The snow of its gullies, or of the spurs that stand out of its shade. */
  relief: string;
  rock: string;
  /** How far its gullies run across for each unit that they fall. */
  lean: number;
}

const SUNNY: Face = {
  snow: ["#ffdcc0", "#fff8f4", "#dce8fc"],
  relief: "#98ace8",
  rock: "#6c648c",
  lean: -0.6,
};
const SHADY: Face = {
  snow: ["#4c60b4", "#5c80d0", "#7cacec"],
  relief: "#a0bcf4",
  rock: "#283474",
  lean: 0.5,
};

/** Scores a face with gullies and ribs of rock, which start from points of its ridges. */
function carveFace(
  pen: Pen,
  outline: Path2D,
  ridges: Point[][],
  tall: number,
  face: Face,
  random: () => number,
): void {
  const wedge = (from: Point, long: number, wide: number, inks: string[]): void => {
    const lean = face.lean * (0.3 + random());
    const foot = { x: from.x + long * lean, y: from.y + long };
    const belly = { x: (from.x + foot.x) / 2 + long * wide, y: from.y + long * 0.55 };
    const sides = [
      crack(from, foot, 0.45, 1, random),
      crack(foot, belly, 0.7, 1, random),
      crack(belly, from, 0.5, 1, random),
    ];
    fill(pen, polygon(sides.flat()), vertical(pen, from.y, foot.y, inks));
  };
  const start = (index: number, lowest: number): Point => {
    const ridge = cycle(ridges, index);
    const { x, y } = cycle(ridge, Math.floor(random() * lowest * ridge.length));
    return { x: x * (1 - random() * 0.7), y };
  };
  fill(pen, outline, vertical(pen, 0, tall, face.snow));
  clipped(pen, outline, () => {
    for (let gully = 0; gully < 16; gully++)
      wedge(start(gully, 0.8), tall * (0.16 + random() * 0.3), 0.26, [face.relief, fade(face.relief, 0.3)]);
    for (let rib = 0; rib < 46; rib++)
      wedge(start(rib, 0.62), tall * (0.04 + random() ** 2 * 0.2), 0.2, [face.rock, fade(face.rock, 0.5)]);
  });
}

/** A snowy mountain, lit from the left, whose summit is at the origin and whose foot fades into `haze`. */
export function peak(pen: Pen, tall: number, haze: string, seed: number): void {
  const random = seeded(seed);
  const ridge = (across: number, rough: number): Point[] =>
    crack({ x: 0, y: 0 }, { x: across * tall, y: tall }, rough, 1.6, random);
  const [left, right, spine] = [ridge(-0.82, 0.3), ridge(0.82, 0.3), ridge(0.08, 0.45)];
  const outline = polygon([...left.toReversed(), ...right]);
  carveFace(pen, outline, [left, spine], tall, SUNNY, random);
  clipped(pen, outline, () => {
    const shade = polygon([...spine.toReversed(), { x: tall, y: -4 }, { x: tall, y: tall }]);
    carveFace(pen, shade, [right, spine], tall, SHADY, random);
  });
  fill(pen, outline, vertical(pen, tall * 0.3, tall, [fade(haze, 0), fade(haze, 0.25), fade(haze, 0.95)]));
}
