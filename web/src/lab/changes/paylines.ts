/** Paylines as a designer would draw them. */

/** How many of the best beginnings are carried on to the next reel. */
const BEAM = 3000;

/** These lines, then the plainest that are not among them. It stops short if the board has no more. */
export function filledTo(lines: number[][], count: number, heights: number[]): number[][] {
  const filled = lines.slice(0, count);
  const taken = new Set(filled.map(String));
  const spare = plainestLines(heights).filter((line) => !taken.has(`${line}`));
  return [...filled, ...spare].slice(0, count);
}

/** Straight lines from the middle out, then symmetrical ones with the fewest turns, then the rest. */
function plainestLines(heights: number[]): number[][] {
  const grown = (lines: number[][], height: number): number[][] =>
    ranked(
      lines.flatMap((line) => Array.from({ length: height }, (_, row) => [...line, row])),
      roughness,
    ).slice(0, BEAM);
  const halves = heights.slice(0, Math.ceil(heights.length / 2)).reduce(grown, [[]]);
  const mirrored = halves
    .map((half) => heights.map((_, reel) => half[Math.min(reel, heights.length - 1 - reel)] ?? 0))
    .filter((line) => line.every((row, reel) => row < (heights[reel] ?? 0)));
  const offCentre = (line: number[]): number => Math.abs((line[0] ?? 0) - ((heights[0] ?? 1) - 1) / 2) / 100;
  const cost = (line: number[]): number => roughness(line) + (isBalanced(line) ? 0 : 4) + offCentre(line);
  return ranked(withoutRepeats([...mirrored, ...heights.reduce(grown, [[]])]), cost);
}

export function withoutRepeats(lines: number[][]): number[][] {
  return [...new Map(lines.map((line) => [`${line}`, line])).values()];
}

function ranked(lines: number[][], cost: (line: number[]) => number): number[][] {
  const costed = lines.map((line) => ({ line, cost: cost(line) }));
  return costed.sort((a, b) => a.cost - b.cost).map(({ line }) => line);
}

function movesOf(line: number[]): number[] {
  return line.slice(1).map((row, reel) => row - (line[reel] ?? 0));
}

/** Each bend counts, and a jump over a row counts for much more. */
function roughness(line: number[]): number {
  const moves = movesOf(line);
  const bends = moves.filter((move, index) => index > 0 && move !== moves[index - 1]).length;
  const jumps = moves.filter((move) => Math.abs(move) > 1).length;
  return Number(moves.some(Boolean)) + bends + 8 * jumps;
}

/** It is the same in a mirror, or upside down in one. */
function isBalanced(line: number[]): boolean {
  const moves = movesOf(line);
  return [1, -1].some((sign) => moves.every((move, index) => move === sign * (moves.at(-1 - index) ?? 0)));
}
