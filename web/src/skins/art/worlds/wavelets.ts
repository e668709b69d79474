import { fade } from "../../../shared/canvas/colour";
import { at, fill } from "../../../shared/canvas/pen";
import { seeded } from "../../../shared/random";
import type { Easel } from "./world";

const CREST = new Path2D("M-1 0Q-.5 .05 0-.1Q.5 .05 1 0Q.5 .13 0 0Q-.5 .13-1 0Z");

/** Sharp crests over `water`, whose own ripples are a blur by the time they reach the foot of a tall easel. */
export function wavelets({ pen, width, height }: Easel, shore: number, colour: string): void {
  const random = seeded(27);
  const deep = height - shore;
  for (let index = 0; index < (width * deep) / 26; index++) {
    const near = random();
    const ink = fade(colour, 0.15 + random() * 0.45);
    at(pen, random() * width, shore + 1 + near * deep, 1 + near * 3.4 * random(), () =>
      fill(pen, CREST, ink),
    );
  }
}
