/** The few instruments from which every sound is layered. Times are seconds from `start`. */

import { seeded } from "../../shared/random";
import type { World } from "../art/worlds/world";
import type { Outlet } from "../skin";

type Key = World["music"];

interface Envelope {
  after?: number;
  length: number;
  level: number;
  attack?: number;
}

const SILENT = 0.0001;

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise. */
function hissOf(context: BaseAudioContext): AudioBuffer {
  const known = hisses.get(context);
  if (known) return known;
  const { sampleRate } = context;
  const [hiss, random] = [new AudioBuffer({ length: sampleRate, sampleRate }), seeded(1)];
  hiss.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => random() * 2 - 1),
    0,
  );
  hisses.set(context, hiss);
  return hiss;
}

export class Synth {
  private readonly output: AudioNode;
  private readonly start: number;

  constructor(
    private readonly key: Key,
    { node, time }: Outlet,
  ) {
    this.output = node;
    this.start = time;
  }

  /** The frequency of a step of the scale, which goes on up and down through the octaves. */
  pitch(step: number): number {
    const { root, scale } = this.key;
    const octave = Math.floor(step / scale.length);
    return 440 * 2 ** ((root + octave * 12 + (scale[step - octave * scale.length] ?? 0) - 69) / 12);
  }

  private sound(source: AudioScheduledSourceNode, shaped: AudioNode, envelope: Envelope): void {
    const { after = 0, length, level, attack = 0.004 } = envelope;
    const begin = this.start + after;
    const amplifier = new GainNode(this.output.context, { gain: 0 });
    amplifier.gain.setValueAtTime(SILENT, begin);
    amplifier.gain.linearRampToValueAtTime(level, begin + attack);
    amplifier.gain.exponentialRampToValueAtTime(SILENT, begin + length);
    shaped.connect(amplifier).connect(this.output);
    source.onended = () => amplifier.disconnect();
    source.start(begin);
    source.stop(begin + length);
  }

  private sweep(frequency: AudioParam, from: number, to: number, { after = 0, length }: Envelope): void {
    frequency.setValueAtTime(from, this.start + after);
    frequency.exponentialRampToValueAtTime(to, this.start + after + length);
  }

  tone(type: OscillatorType, from: number, to: number, envelope: Envelope): void {
    const { context } = this.output;
    const oscillator = new OscillatorNode(context, { type });
    const mellow = new BiquadFilterNode(context, { frequency: Math.min(Math.max(from, to) * 5, 12000) });
    this.sweep(oscillator.frequency, from, to, envelope);
    this.sound(oscillator, oscillator.connect(mellow), envelope);
  }

  noise(from: number, to: number, envelope: Envelope): void {
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer: hissOf(context), loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.2 });
    this.sweep(band.frequency, from, to, envelope);
    this.sound(source, source.connect(band), envelope);
  }

  drum(from: number, level: number, after = 0): void {
    this.tone("sine", from, 40, { after, length: 0.26, level });
  }

  /** Struck metal: partials that are not in tune with each other. */
  bell(step: number, level: number, after = 0): void {
    for (const [index, partial] of [1, 2.76, 5.4].entries()) {
      const frequency = Math.min(this.pitch(step) * partial, 15000);
      this.tone("sine", frequency, frequency, {
        after,
        length: 0.9 / (index + 1),
        level: level / (index * 2 + 1),
      });
    }
  }

  /** The world's own instrument. */
  pluck(step: number, level: number, after = 0, length = 0.4): void {
    const bright = this.key.timbre === "square" || this.key.timbre === "sawtooth";
    this.tone(this.key.timbre, this.pitch(step), this.pitch(step), {
      after,
      length,
      level: bright ? level / 2 : level,
    });
  }

  brass(steps: number[], level: number, after: number, length: number): void {
    for (const step of steps) {
      for (const detune of [0.997, 1.003]) {
        const frequency = this.pitch(step) * detune;
        this.tone("sawtooth", frequency, frequency, { after, length, level, attack: 0.04 });
      }
    }
  }
}
