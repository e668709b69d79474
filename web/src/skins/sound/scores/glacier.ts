/** A bone flute over a mammoth's slow tread, with bells of ice. */

import type { Score } from "../score";

export const glacier: Score = {
  key: "D4",
  mode: "minorHexatonic",
  metre: "6/8",
  echo: 3,
  a: {
    chords: "Dm | Dm | F | C | Dm | Am | C | Dm",
    melody: `
      D5 - - A5 - - | G5 A5 F5 D5 - - | C5 - F5 C6 - A5 | G5 - - - - . |
      D5 - - A5 - D6 | C6 - A5 E5 - - | G5 - C5 E5 - G5 | D5 - - - - .`,
  },
  b: {
    chords: "F | C | Gsus4 | Dm | F | Am | Asus4 Am | Dm",
    melody: `
      A5 - C6 F6 - - | E6 - C6 G5 - - | D6 - G5 C6 - D6 | A5 - - - - . |
      F5 - C6 A5 - F5 | E5 - A5 C6 - E6 | D6 - A5 C6 - E5 | D5 - - - - .`,
  },
  base: {
    tempo: 88,
    parts: [
      { instrument: "ney", plays: "melody", decibels: -15, pan: -0.15 },
      { instrument: "celesta", plays: "1 5 8 10 8 5", from: "A4", decibels: -22, pan: 0.4 },
      { instrument: "cellos", plays: "1", from: "A1", decibels: -19, pan: 0.15 },
      { instrument: "choir", plays: "*", from: "A3", only: "b", decibels: -22 },
      { instrument: "warDrum", plays: "X . . . . x | X . . x . .", decibels: -14 },
      { instrument: "fingerCymbals", plays: "X | . | . | .", decibels: -21, pan: -0.4 },
    ],
  },
  bonus: {
    tempo: 148,
    parts: [
      { instrument: "horns", plays: "melody", octaves: -1, decibels: -15, pan: -0.2 },
      { instrument: "glockenspiel", plays: "melody", decibels: -20, pan: 0.4 },
      { instrument: "harp", plays: "1 5 8 10 8 5", from: "A3", decibels: -18, pan: -0.4 },
      { instrument: "cellos", plays: "1 1 5 1 1 8", from: "A1", decibels: -17, pan: 0.2 },
      { instrument: "choir", plays: "*", from: "D4", decibels: -22 },
      { instrument: "warDrum", plays: "X . x X . .", decibels: -11 },
      { instrument: "frameDrum", plays: ". x x . x x | . x x X x X", decibels: -18, pan: 0.3 },
      { instrument: "tambourine", plays: ". . . X . x", decibels: -21, pan: -0.3 },
    ],
  },
  cast: {
    lead: "harp",
    sparkle: "glockenspiel",
    swell: "horns",
    drum: "warDrum",
    tap: "frameDrum",
    crash: "gong",
  },
  cadence: ["F", "C", "Dm"],
};
