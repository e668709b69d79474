/** Arithmetic on "#rrggbb" colours. */

export function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function hex(channel: number): string {
  return Math.round(channel).toString(16).padStart(2, "0");
}

export function fromChannels(values: number[]): string {
  return `#${values.map(hex).join("")}`;
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((channel, index) => channel + ((target[index] ?? 0) - channel) * share);
  return fromChannels(mixed);
}

export const lighten = (colour: string, share: number): string => mix(colour, "#ffffff", share);
export const darken = (colour: string, share: number): string => mix(colour, "#05020a", share);
export const fade = (colour: string, opacity: number): string => colour + hex(opacity * 255);

/** Darkens the weaker channels most, so that gold turns to bronze and not to olive. */
export function deepen(colour: string, power: number): string {
  const deep = channels(colour).map((channel) => (255 * (channel / 255) ** power) / power ** 0.5);
  return fromChannels(deep);
}

/** The bands of polished metal, top to bottom. */
export function metal(colour: string): string[] {
  return [
    lighten(colour, 0.7),
    lighten(colour, 0.3),
    colour,
    deepen(colour, 2.2),
    colour,
    lighten(colour, 0.35),
  ];
}

/** Metal for thin bands, whose bevel already gives them their highlights. */
export function gilt(colour: string): string[] {
  return [colour, deepen(colour, 1.5), lighten(colour, 0.3), deepen(colour, 1.8), colour];
}

/** The depth of a cut stone, top to bottom. */
export function jewel(colour: string): string[] {
  return [lighten(colour, 0.55), lighten(colour, 0.1), colour, deepen(colour, 2)];
}
