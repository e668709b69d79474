/** A client's recorded sounds and music, in place of ours. */

import type { Mood, Skin } from "../skin";
import { MUSIC, soundSlot } from "./slots";

/** A mastered recording is far louder than our synthesiser, and music must lie under the cues. */
const LEVELS = { cue: 0.6, music: 0.2 };

/** In cents: each board of a chain raises its sound by a semitone, up to an octave. */
const RISE = { step: 100, most: 1200 };

type Heard = Pick<Skin, "playCue" | "playMusic" | "scheduleMusic">;

function sourceOf(buffer: AudioBuffer, node: AudioNode, gain: number, loop: boolean): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(node.context, { buffer, loop });
  source.connect(new GainNode(node.context, { gain })).connect(node);
  return source;
}

/** `sounds` is by slot, and may still be filling. */
export function withRecordings(ours: Heard, sounds: ReadonlyMap<string, AudioBuffer>): Heard {
  /** Seconds played, so that a tune carries on from where it stopped. */
  const played: Record<Mood, number> = { base: 0, bonus: 0 };
  return {
    playCue(cue, step, outlet) {
      const sound = sounds.get(soundSlot(cue));
      if (!sound) return ours.playCue(cue, step, outlet);
      const source = sourceOf(sound, outlet.node, LEVELS.cue, false);
      if (cue === "cascade") source.detune.value = Math.min(step * RISE.step, RISE.most);
      source.start(outlet.time);
    },
    playMusic(mood, node) {
      const music = sounds.get(soundSlot(MUSIC[mood]));
      if (!music) return ours.playMusic(mood, node);
      const [source, start] = [sourceOf(music, node, LEVELS.music, true), node.context.currentTime];
      source.start(start, played[mood] % music.duration);
      return () => {
        played[mood] += node.context.currentTime - start;
        source.stop();
      };
    },
    scheduleMusic(mood, from, to, outlet) {
      const music = sounds.get(soundSlot(MUSIC[mood]));
      if (!music) return ours.scheduleMusic(mood, from, to, outlet);
      sourceOf(music, outlet.node, LEVELS.music, true).start(outlet.time, from % music.duration, to - from);
    },
  };
}
