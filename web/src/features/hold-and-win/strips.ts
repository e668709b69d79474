const BLANKS_BETWEEN = 6;

/** What spins on a reel. Each of its coins passes by often enough to tease, whatever the alphabet's length. */
export function stripOf(alphabet: string[], coinSymbols: Set<string>): string[] {
  const coins = alphabet.filter((name) => coinSymbols.has(name));
  const blanks = alphabet.filter((name) => !coinSymbols.has(name));
  const gap = [...blanks, ...blanks, ...blanks].slice(0, BLANKS_BETWEEN);
  return coins.length > 0 ? coins.flatMap((coin) => [coin, ...gap]) : blanks;
}
