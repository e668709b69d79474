/** Smooth randomness over a plane: the grain of cloud, rock and water. */

import { seeded } from "../../../shared/random";

const SIDE = 64;
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, seeded(3));

function corner(col: number, row: number): number {
  return LATTICE[(row & (SIDE - 1)) * SIDE + (col & (SIDE - 1))] as number;
}

function swell(x: number, y: number): number {
  const col = Math.floor(x);
  const row = Math.floor(y);
  const across = (x - col) * (x - col) * (3 - 2 * (x - col));
  const down = (y - row) * (y - row) * (3 - 2 * (y - row));
  const upper = corner(col, row) * (1 - across) + corner(col + 1, row) * across;
  const lower = corner(col, row + 1) * (1 - across) + corner(col + 1, row + 1) * across;
  return upper + (lower - upper) * down;
}

/** Adds up swells, each of half the size and weight of the last. */
function layered(x: number, y: number, octaves: number, creased: boolean): number {
  let across = x;
  let down = y;
  let weight = 1;
  let sum = 0;
  for (let octave = 1; octave <= octaves; octave++) {
    if (octave < octaves) weight /= 2;
    const height = swell(across, down);
    sum += weight * (creased ? Math.abs(height * 2 - 1) : height);
    // Turning each octave hides the lattice.
    const turned = across * 1.7 - down * 1.1 + 9;
    down = across * 1.1 + down * 1.7;
    across = turned;
  }
  return sum;
}

/** From 0 to 1, in patches about 1 wide. Each further octave adds finer detail. */
export function noise(x: number, y: number, octaves: number): number {
  return layered(x, y, octaves, false);
}

/** Like `noise`, but rounded heaps that meet in sharp creases, where it is 0. */
export function billows(x: number, y: number, octaves: number): number {
  return layered(x, y, octaves, true);
}
