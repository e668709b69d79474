/** Which parts of a round a clip shows. Times are in milliseconds. */
import type { Cue } from "../../skins/skin";
import { celebrationOf, closesBonus } from "./moments";
import type { Beat, Sounds, Span, Timeline } from "./take";

export const HIGHLIGHTS_LENGTH = 15_000;
/** A round is not cut, nor a moment left out, for the sake of this little. */
const LEEWAY = 1000;
/** How long the last screen stays. */
const TAIL = 1500;
/** A shorter jump would look like a fault, so what lies between is kept. */
const LEAST_JUMP = 600;
const OPENING = { landing: 1500, banner: 1500 };
/** A celebration is left before its curtain lifts, so that the clip ends on the sum. */
const FINALE = { length: 4000, beforeCurtainLifts: 350 };
/** Bombs are seen from the first that goes off, and count for more than they pay. */
const BOMBS = { skipped: 500, weight: 1.5 };
const GAIN = { before: 1800, after: 200, weight: 8 };

/** What is heard tells what is worth seeing, in any kind of bonus: how much, and from when until when. */
const CUED: Partial<Record<Cue, { weight: number; before: number; after: number }>> = {
  jackpot: { weight: 6, before: 600, after: 2200 },
  bigWin: { weight: 6, before: 400, after: 1600 },
  fanfare: { weight: 4, before: 900, after: 1200 },
  trigger: { weight: 2, before: 600, after: 1300 },
  grow: { weight: 1.5, before: 500, after: 1300 },
  cascade: { weight: 0.5, before: 900, after: 800 },
  lock: { weight: 1, before: 800, after: 900 },
  stomp: { weight: 1, before: 600, after: 1000 },
};
/** A jackpot's step is its rank, and a cascade's its place in the chain. */
const WEIGHT_A_STEP: Partial<Record<Cue, number>> = { jackpot: 1, cascade: 0.5 };
/** What is left of a moment's weight for each one of its sort that has been taken, so that a cut is varied. */
const AFTER_ITS_LIKE = 0.4;

interface Moment extends Span {
  sort: string;
  weight: number;
}

export const lengthOf = (shots: Span[]): number => shots.reduce((sum, { from, to }) => sum + to - from, 0);

export function wholeRound({ end }: Timeline): Span[] {
  return [{ from: 0, to: end + TAIL }];
}

/** The trigger, as many of the best moments as there is time for, and the win. */
export function highlights(timeline: Timeline): Span[] {
  const whole = wholeRound(timeline);
  if (lengthOf(whole) <= HIGHLIGHTS_LENGTH + LEEWAY) return whole;
  const last = finale(timeline);
  // The bonus's first event only sets its scene, and the celebration's first tiers only lead to its last.
  const { entry } = wayIn(timeline);
  const middle = { from: entry?.to ?? 0, to: celebrationOf(timeline)?.from ?? last.from };
  let shots = joined([...opening(timeline), last]);
  const spans = [middle, ...paidChain(timeline)];
  let rest = momentsOf(timeline).filter(({ from, to }) =>
    spans.some((span) => (from + to) / 2 >= span.from && (from + to) / 2 <= span.to),
  );
  while (rest.length > 0 && lengthOf(shots) < HIGHLIGHTS_LENGTH - LEEWAY) {
    const best = rest.reduce((one, other) => (other.weight > one.weight ? other : one));
    const longer = joined([...shots, best]);
    rest = rest.filter((moment) => moment !== best);
    if (lengthOf(longer) > HIGHLIGHTS_LENGTH + LEEWAY) continue;
    shots = longer;
    for (const moment of rest) if (moment.sort === best.sort) moment.weight *= AFTER_ITS_LIKE;
  }
  return shots;
}

/** The round's sounds, at their times in a clip of these shots. */
export function soundsIn(shots: Span[], { cues, music }: Sounds): Sounds {
  const moved: Sounds = { cues: [], music: [] };
  for (const [index, { from, to }] of shots.entries()) {
    const start = lengthOf(shots.slice(0, index));
    const within = <Sound extends { time: number }>(sounds: Sound[]): Sound[] =>
      sounds
        .filter(({ time }) => time >= from && time < to)
        .map((sound) => ({ ...sound, time: sound.time - from + start }));
    moved.cues.push(...within(cues));
    const playing = music.findLast(({ time }) => time < from);
    for (const change of [...(playing ? [{ ...playing, time: start }] : []), ...within(music)])
      if (change.mood !== moved.music.at(-1)?.mood) moved.music.push(change);
  }
  return moved;
}

function wayIn({ beats }: Timeline): { trigger?: Beat; entry?: Beat } {
  const index = beats.findIndex(({ event }) => event.type === "trigger");
  return index < 0 ? {} : { trigger: beats[index], entry: beats[index + 1] };
}

/** The time before the trigger, if the paid spin cascades in it. */
function paidChain(timeline: Timeline): Span[] {
  const to = wayIn(timeline).trigger?.from ?? 0;
  return timeline.beats.some(({ event, from }) => event.type === "cascade" && from < to)
    ? [{ from: 0, to }]
    : [];
}

/** The paid spin lands, and its bonus is announced. */
function opening(timeline: Timeline): Span[] {
  const { beats, cues } = timeline;
  const landings = beats.slice(0, 1).map(({ to }) => ({ from: Math.max(0, to - OPENING.landing), to }));
  const { trigger, entry } = wayIn(timeline);
  if (!trigger || !entry) return landings;
  const fanfare = cues.find(({ cue, time }) => cue === "fanfare" && time >= entry.from && time < entry.to);
  return [...landings, { from: trigger.from, to: (fanfare?.time ?? entry.from) + OPENING.banner }];
}

function finale(timeline: Timeline): Span {
  const to = timeline.end + (celebrationOf(timeline) ? -FINALE.beforeCurtainLifts : TAIL);
  return { from: to - FINALE.length, to };
}

function momentsOf({ beats, cues }: Timeline): Moment[] {
  const heard = cues.flatMap(({ cue, time, step }) => {
    const cued = CUED[cue];
    if (!cued) return [];
    const { weight, before, after } = cued;
    return {
      sort: cue,
      weight: weight + step * (WEIGHT_A_STEP[cue] ?? 0),
      from: Math.max(0, time - before),
      to: time + after,
    };
  });
  const gains = beats.map((beat, index) => gainOf(beat, beats[index - 1]));
  const total = gains.reduce((sum, gain) => sum + gain, 1);
  const gained = beats.map(({ event: { type: sort }, from, to }, index) => {
    const weight = (GAIN.weight * (gains[index] ?? 0)) / total;
    return sort === "bombs"
      ? { sort, weight: weight + BOMBS.weight, from: from + BOMBS.skipped, to }
      : { sort, weight, from: Math.max(0, to - GAIN.before), to: to + GAIN.after };
  });
  return [...heard, ...gained];
}

/** What an event pays, or adds to a total that is paid later. */
function gainOf({ event }: Beat, before: Beat | undefined): number {
  if (closesBonus(event)) return 0;
  if ("round_win" in event) return event.amount;
  return before && "total" in event && "total" in before.event
    ? Math.max(0, event.total - before.event.total)
    : 0;
}

/** In order, with those that overlap or nearly meet made one. */
function joined(spans: Span[]): Span[] {
  const shots: Span[] = [];
  for (const { from, to } of spans.toSorted((one, other) => one.from - other.from)) {
    const last = shots.at(-1);
    if (last && from - last.to < LEAST_JUMP) last.to = Math.max(last.to, to);
    else shots.push({ from, to });
  }
  return shots;
}
