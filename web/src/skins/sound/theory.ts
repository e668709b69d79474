/** Notes, modes and chords. A pitch is a MIDI number: 60 is middle C, and 12 make an octave. */

export const OCTAVE = 12;

/** Semitones above the keynote. Cues run up five of them, which suit any of the mode's chords. */
export const MODES = {
  pentatonic: { notes: [0, 2, 4, 7, 9], run: [0, 2, 4, 7, 9] },
  hexatonic: { notes: [0, 2, 4, 5, 7, 9], run: [0, 2, 4, 7, 9] },
  major: { notes: [0, 2, 4, 5, 7, 9, 11], run: [0, 2, 4, 7, 9] },
  lydian: { notes: [0, 2, 4, 6, 7, 9, 11], run: [0, 2, 4, 7, 11] },
  mixolydian: { notes: [0, 2, 4, 5, 7, 9, 10], run: [0, 2, 4, 7, 9] },
  dorian: { notes: [0, 2, 3, 5, 7, 9, 10], run: [0, 3, 5, 7, 10] },
  minor: { notes: [0, 2, 3, 5, 7, 8, 10], run: [0, 3, 5, 7, 10] },
  harmonicMinor: { notes: [0, 2, 3, 5, 7, 8, 11], run: [0, 2, 3, 7, 8] },
  phrygian: { notes: [0, 1, 3, 5, 7, 8, 10], run: [0, 3, 5, 7, 10] },
  minorHexatonic: { notes: [0, 2, 3, 5, 7, 10], run: [0, 3, 5, 7, 10] },
  ragtime: { notes: [0, 2, 4, 5, 6, 7, 9, 11], run: [0, 2, 4, 7, 9] },
  hijaz: { notes: [0, 1, 4, 5, 7, 8, 10], run: [0, 1, 4, 7, 10] },
};

export type Mode = keyof typeof MODES;

const QUALITIES: Record<string, Chord["tones"]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  sus4: [0, 5, 7],
  7: [0, 4, 7, 10],
  maj7: [0, 4, 7, 11],
};

export interface Chord {
  /** In semitones above C. */
  root: number;
  /** In semitones above the root. */
  tones: [root: number, third: number, fifth: number, ...others: number[]];
}

const LETTERS = "C.D.EF.G.A.B";

/** Splits a name such as `F#m` into its semitones above C, and the rest. */
function splitName(name: string): [semitones: number, rest: string] {
  const [, letter, accidental, rest = ""] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is neither a note nor a chord.`);
  return [LETTERS.indexOf(letter) + Number(accidental === "#") - Number(accidental === "b"), rest];
}

export function pitchOf(name: string): number {
  const [semitones, octave] = splitName(name);
  if (!/^\d$/.test(octave)) throw new Error(`The note "${name}" needs an octave.`);
  return (Number(octave) + 1) * OCTAVE + semitones;
}

export function chordOf(name: string): Chord {
  const [root, quality] = splitName(name);
  const tones = QUALITIES[quality];
  if (!tones) throw new Error(`There is no chord called "${name}".`);
  return { root, tones };
}

export function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / OCTAVE);
}

/** The same note, in the octave that starts at `lowest`. */
export function within(pitch: number, lowest: number): number {
  return pitch - Math.floor((pitch - lowest) / OCTAVE) * OCTAVE;
}

/** A whole chord within one octave, so that its voices move little from one chord to the next. */
export function voicing({ root, tones }: Chord, lowest: number): number[] {
  return tones.map((tone) => within(root + tone, lowest)).sort((a, b) => a - b);
}
