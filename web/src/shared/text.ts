/** Keeps a stranger's text from filling the screen. */
export function excerpt(text: string, longest = 40): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
