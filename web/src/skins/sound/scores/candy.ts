/** A sweet shop's rag, on marimba and music box, over an oom-pah bass. */

import type { Score } from "../score";

export const candy: Score = {
  key: "F4",
  mode: "ragtime",
  metre: "4/4",
  swing: 0.18,
  echo: 0.9,
  a: {
    chords: "F | F | G7 | G7 | Gm | C7 | F Dm | G7 C7",
    melody: `
      C5 B4 C5 A5 . F5 C5 . | D5 C5 . A4 C5 - . . |
      D5 B4 D5 A5 . G5 D5 . | F5 D5 . B4 D5 - . . |
      Bb5 . G5 D5 . Bb4 D5 G5 | Bb5 . G5 C5 . E5 C5 G5 |
      A5 F5 . C5 D5 F5 . A5 | G5 . B4 . C5 . . .`,
  },
  b: {
    chords: "Bb | Bdim | F | Dm | G7 | C7 | F C7 | F",
    melody: `
      F5 . F5 D5 Bb5 - F5 . | F5 . F5 D5 B5 - F5 . |
      C6 A5 . F5 . C5 F5 A5 | D6 - A5 - . F5 E5 D5 |
      B4 D5 . A5 - G5 F5 . | E5 G5 . D6 - C6 Bb5 . |
      A5 C6 A5 F5 G5 Bb5 G5 E5 | F5 . C5 . F5 . . .`,
  },
  base: {
    tempo: 120,
    parts: [
      { instrument: "marimba", plays: "melody", decibels: -11, pan: 0.15 },
      { instrument: "celesta", plays: "melody", only: "b", decibels: -20, pan: 0.4 },
      { instrument: "ukulele", plays: ". . * . . . * .", from: "A3", decibels: -14, pan: -0.3 },
      { instrument: "uprightBass", plays: "1 - . . 5 - . .", from: "Bb1", decibels: -16 },
      { instrument: "blip", plays: ". | . . . . . . x X", decibels: -22, pan: -0.45 },
      { instrument: "shaker", plays: ". x X x . x X x", decibels: -21, pan: 0.35 },
    ],
  },
  bonus: {
    tempo: 156,
    parts: [
      { instrument: "marimba", plays: "melody", decibels: -12, pan: 0.15 },
      { instrument: "glockenspiel", plays: "melody", decibels: -19, pan: 0.4 },
      { instrument: "squeezebox", plays: ". * . * . * . *", from: "A3", decibels: -20, pan: -0.3 },
      { instrument: "uprightBass", plays: "1 . 5 . 8 . 5 3", from: "Bb1", decibels: -15 },
      { instrument: "kick", plays: "X . x . X . x .", decibels: -13 },
      { instrument: "clap", plays: ". . X . . . X .", decibels: -14 },
      { instrument: "hiHat", plays: "x X x X x X x X", decibels: -22, pan: -0.4 },
    ],
  },
  cast: {
    lead: "marimba",
    sparkle: "celesta",
    swell: "squeezebox",
    drum: "kick",
    tap: "blip",
    crash: "cymbal",
  },
  cadence: ["G7", "C7", "F"],
};
