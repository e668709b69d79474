/** Repeatable numbers in [0, 1), so that a picture is the same each time that it is drawn. */
export function seeded(seed: number): () => number {
  let state = seed * 7919 + 104729;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A seed that follows from a text. */
export function seedOf(text: string): number {
  return [...text].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
}
