const BLANKS_BETWEEN = 6;

/** What spins on a reel. Coins pass by often enough to tease, and at least every other one is plain. */
export function stripOf(alphabet: string[], plain: string, specials: string[]): string[] {
  const plains = alphabet.filter((name) => name === plain);
  const ownSpecials = alphabet.filter((name) => specials.includes(name));
  const blanks = alphabet.filter((name) => name !== plain && !specials.includes(name));
  const coins = ownSpecials.length > 0 ? ownSpecials.flatMap((name) => [...plains, name]) : plains;
  const gap = [...blanks, ...blanks, ...blanks].slice(0, BLANKS_BETWEEN);
  return coins.length > 0 ? coins.flatMap((coin) => [coin, ...gap]) : blanks;
}
