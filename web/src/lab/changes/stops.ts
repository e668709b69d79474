/** Changing how often a symbol is on a strip, while every other stop stays in its order. */

export interface Stop {
  symbol: string;
  /** Where it, or the stop that it copies, was before. Its weight comes from there. */
  place?: number;
}

export function withCount(stops: Stop[], symbol: string, count: number): Stop[] {
  const strip = [...stops];
  let present = strip.filter((stop) => stop.symbol === symbol).length;
  const added = strip.find((stop) => stop.symbol === symbol) ?? { symbol };
  for (; present < count; present++) strip.splice(roomiestPlace(strip, symbol), 0, added);
  for (; present > count; present--) strip.splice(shortestRun(strip, symbol), 1);
  return strip;
}

function placesOf(strip: Stop[], symbol: string): number[] {
  return strip.flatMap((stop, place) => (stop.symbol === symbol ? [place] : []));
}

/** The middle of the widest gap between its stops, moved on so as not to split another symbol's stack. */
function roomiestPlace(strip: Stop[], symbol: string): number {
  const places = placesOf(strip, symbol);
  const gaps = places.map((from, index) => ({
    from,
    size: (places[index + 1] ?? (places[0] ?? 0) + strip.length) - from,
  }));
  const widest = gaps.reduce((best, gap) => (gap.size > best.size ? gap : best), { from: 0, size: 0 });
  return outsideStacks(strip, (widest.from + Math.ceil(widest.size / 2)) % Math.max(1, strip.length));
}

function outsideStacks(strip: Stop[], from: number): number {
  let place = from;
  while (place < strip.length && strip[place]?.symbol === strip.at(place - 1)?.symbol) place++;
  return place;
}

/** A stop of the symbol's shortest run, so that its stacks are the last to go. */
function shortestRun(strip: Stop[], symbol: string): number {
  const runs: { start: number; length: number }[] = [];
  for (const place of placesOf(strip, symbol)) {
    const last = runs.at(-1);
    if (last && last.start + last.length === place) last.length++;
    else runs.push({ start: place, length: 1 });
  }
  return runs.reduce((best, run) => (run.length <= best.length ? run : best)).start;
}

/** Whole stacks of a symbol that the strip lacks, evenly spaced from `phase`, a share of the gap between them. */
export function withStacks(
  stops: Stop[],
  symbol: string,
  stacks: number,
  height: number,
  phase: number,
): Stop[] {
  const strip = [...stops];
  for (let stack = stacks - 1; stack >= 0; stack--) {
    const place = outsideStacks(strip, Math.floor(((stack + phase) * stops.length) / stacks));
    strip.splice(place, 0, ...Array<Stop>(height).fill({ symbol }));
  }
  return strip;
}
