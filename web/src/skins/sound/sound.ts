import { CUES, type Cue } from "./cues";
import { BEAT, type Mood, playBeat } from "./music";
import { type Key, Synth } from "./synth";

/** A skip fires many cues at once; one of each kind is enough. In seconds. */
const LEAST_GAP = 0.045;
/** How far ahead the music is scheduled, in seconds. */
const LOOK_AHEAD = 0.35;
const BASE_MUSIC_MS = 7000;
const VOLUME = 0.7;

/** Everything that is heard goes into `input`, gains an echo, and comes out of `output`. */
class Mixer {
  readonly context = new AudioContext();
  readonly input = new GainNode(this.context, { gain: VOLUME });
  readonly output = new DynamicsCompressorNode(this.context);
  readonly hiss = new AudioBuffer({ length: this.context.sampleRate, sampleRate: this.context.sampleRate });

  constructor() {
    const { context, input, output } = this;
    const echo = new DelayNode(context, { delayTime: 0.16 });
    const decay = new GainNode(context, { gain: 0.22 });
    input.connect(output).connect(context.destination);
    input.connect(echo).connect(decay).connect(echo);
    decay.connect(output);
    this.hiss.copyToChannel(
      Float32Array.from({ length: this.hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
}

export class Sound {
  private mixer: Mixer | null = null;
  private tap: MediaStreamAudioDestinationNode | null = null;
  private muted = false;
  private key: Key | null = null;
  private music: number | undefined;
  private beat = 0;
  private readonly lastPlayed = new Map<Cue, number>();

  constructor() {
    // Browsers let sound start only from a gesture.
    for (const gesture of ["click", "keydown"])
      addEventListener(gesture, () => this.wake(), { capture: true });
  }

  setKey(key: Key): void {
    this.key = key;
  }

  setMuted(muted: boolean): void {
    const unmuted = this.muted && !muted;
    this.muted = muted;
    if (this.mixer) this.mixer.input.gain.value = muted ? 0 : VOLUME;
    if (unmuted) this.wake();
  }

  play(cue: Cue, step: number): void {
    const now = this.mixer?.context.currentTime ?? 0;
    const synth = this.synthAt(now);
    if (!synth || now - (this.lastPlayed.get(cue) ?? -1) < LEAST_GAP) return;
    this.lastPlayed.set(cue, now);
    CUES[cue](synth, step);
  }

  /** The base game's music dies away unless another spin renews it. */
  setMusic(mood: Mood): void {
    clearInterval(this.music);
    const until = mood === "base" ? Date.now() + BASE_MUSIC_MS : Number.POSITIVE_INFINITY;
    this.music = window.setInterval(
      () => {
        const now = this.mixer?.context.currentTime ?? 0;
        this.beat = Math.max(this.beat, Math.ceil(now / BEAT));
        for (; this.beat * BEAT < now + LOOK_AHEAD; this.beat++) {
          const synth = this.synthAt(this.beat * BEAT);
          if (synth) playBeat(synth, this.beat, mood);
        }
        if (Date.now() > until) this.stopMusic();
      },
      (LOOK_AHEAD * 1000) / 3,
    );
  }

  stopMusic(): void {
    clearInterval(this.music);
  }

  stream(): MediaStream {
    this.mixer ??= new Mixer();
    this.tap ??= this.mixer.context.createMediaStreamDestination();
    this.mixer.output.connect(this.tap);
    // A recorder may stop the tracks that it is given.
    return this.tap.stream.clone();
  }

  private wake(): void {
    if (this.muted || navigator.userActivation?.hasBeenActive === false) return;
    this.mixer ??= new Mixer();
    if (this.mixer.context.state !== "running") void this.mixer.context.resume();
  }

  private synthAt(time: number): Synth | null {
    const { mixer, key } = this;
    if (this.muted || !key || mixer?.context.state !== "running" || document.hidden) return null;
    return new Synth(mixer.input, mixer.hiss, key, time);
  }
}
