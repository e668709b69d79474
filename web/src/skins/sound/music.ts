/** A held chord and a melody in the world's key, which drums and bass join in a bonus. */

import type { Mood } from "../skin";
import type { Synth } from "./synth";

/** In seconds: an eighth note. */
export const BEAT = 0.22;

const BARS = [0, 0, -2, -1];
const MELODY = [5, null, 7, 8, null, 7, 5, 3, 5, null, 8, 10, 8, null, 7, null];

export function playBeat(synth: Synth, beat: number, mood: Mood): void {
  const chord = BARS[Math.floor(beat / 8) % BARS.length] ?? 0;
  const note = MELODY[beat % MELODY.length];
  if (beat % 8 === 0) synth.brass([chord, chord + 3], 0.012, 0, BEAT * 10);
  if (typeof note === "number") synth.pluck(chord + note, mood === "bonus" ? 0.06 : 0.03);
  if (mood === "base") return;
  if ([0, 3, 4].includes(beat % 8)) synth.drum(110, 0.3);
  if (beat % 2) synth.noise(8000, 7000, { length: 0.05, level: 0.04 });
  else
    synth.tone("triangle", synth.pitch(chord - 5), synth.pitch(chord - 5), { length: BEAT * 2, level: 0.15 });
}
