/** A phrase may set one part of itself apart, as `<em>…</em>`, so that it stays whole for its translator. */
import type { JSX } from "preact";

/** From the first tag to the last, so that a user's text in that part stays text, whatever it holds. */
const MARKED = /^(.*?)<em>(.*)<\/em>(.*)$/s;

export function partsOf(phrase: string): [before: string, marked: string, after: string] {
  const [, before = phrase, marked = "", after = ""] = MARKED.exec(phrase) ?? [];
  return [before, marked, after];
}

/** The marked part is in bold, or else is left out of a narrow screen. */
export function Marked({ phrase, as }: { phrase: string; as: "strong" | "roomy" }): JSX.Element {
  const [before, marked, after] = partsOf(phrase);
  return (
    <>
      {before}
      {as === "strong" ? <strong>{marked}</strong> : <span class="roomy">{marked}</span>}
      {after}
    </>
  );
}
