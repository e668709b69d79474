export function percent(fraction: number, places = 2): string {
  return `${(fraction * 100).toFixed(places)}%`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

/** One weight's chance among them all. */
export function share(weight: number, weights: number[]): string {
  const total = weights.reduce((sum, each) => sum + each, 0);
  return total > 0 ? percent(weight / total) : "–";
}
