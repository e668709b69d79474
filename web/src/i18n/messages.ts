/** Every phrase that the player reads or hears has a key, `area.name`, and a pattern in ICU's message format. */

import { IntlMessageFormat } from "intl-messageformat";

type Values = Record<string, string | number>;

export interface Language {
  /** A BCP 47 tag, which chooses the rules for plurals. */
  tag: string;
  /** Patterns by key. English stands in for any that is missing. */
  patterns: Record<string, string>;
}

const english: Language = { tag: "en", patterns: {} };
const formats = new Map<string, IntlMessageFormat>();
let language = english;

/** Declares the English phrases of one area of the page, and gives the function that says them. */
export function messages<Name extends string>(
  area: string,
  patterns: Record<Name, string>,
): (name: Name, values?: Values) => string {
  for (const [name, pattern] of Object.entries<string>(patterns))
    english.patterns[`${area}.${name}`] = pattern;
  return (name, values) => String(formatOf(`${area}.${name}`).format(values));
}

/** With no language, goes back to English. */
export function speak(wanted: Language = english): void {
  language = wanted;
  formats.clear();
}

function formatOf(key: string): IntlMessageFormat {
  const { tag, patterns } = key in language.patterns ? language : english;
  const format =
    formats.get(key) ?? new IntlMessageFormat(patterns[key] ?? key, tag, undefined, { ignoreTag: true });
  formats.set(key, format);
  return format;
}
