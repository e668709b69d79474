/** Real rounds on the real stage, with a fake skin: when things happen, and what a cut keeps of them. */
import { beforeEach, describe, expect, test, vi } from "vitest";
import { stubCanvas } from "../../../testing/fake-canvas";
import { movingSkin } from "../../../testing/fake-motion";
import { callMaths, gameText } from "../../../testing/maths";
import { money } from "../../../testing/rehearsal";
import { HIGHLIGHTS_LENGTH, highlights, lengthOf, soundsIn, wholeRound } from "./cut";
import { Film } from "./film";
import { bigWinMoment, bonusMoment, finestMoment, lastMoment } from "./moments";

vi.mock("../../skins", () => ({ skinOf: async () => movingSkin() }));

beforeEach(stubCanvas);

function filmOf(name, scenario, seed = 1, signal = undefined) {
  const game = gameText(name);
  const view = callMaths("describe", { game });
  const footage = {
    game: { view },
    record: callMaths("play", { game, scenario, seed: String(seed) }),
    jackpots: view.quote.jackpots,
    choices: [],
    money,
    caption: (win) => [{ label: "Win", text: `meter ${money(win)}` }],
  };
  return Film.of(footage, { width: 1280, height: 720 }, signal);
}

async function drawing(film, time, how = "drawFrame") {
  // The fake pen restores nothing by itself.
  Object.assign(film.pen, { globalAlpha: 1, fillStyle: null }).clearRect();
  await film[how](time);
  return JSON.stringify(film.pen.canvas);
}

const covers = (shots, time) => shots.some(({ from, to }) => from <= time && time <= to);
const beatAt = ({ beats }, time) => beats.find(({ to }) => time <= to).event.type;

test("a moment is the same whichever moments were drawn before it", async () => {
  const [direct, wandering] = [await filmOf("link", "nested"), await filmOf("link", "nested")];
  const { end } = direct.timeline;
  const others = [];
  for (const share of [0.9, 0.1, 0.3, 0.49]) others.push(await drawing(wandering, end * share));
  const middle = await drawing(direct, end / 2);
  expect(await drawing(wandering, end / 2)).toBe(middle);
  expect(new Set([...others, middle]).size).toBe(5);
});

test("a film that is no longer wanted stops", async () => {
  await expect(filmOf("link", "bonus", 1, AbortSignal.abort())).rejects.toThrow(/aborted/);
});

describe("a picture", () => {
  test.each([
    ["free-spins-and-pick", "bonus:chests", /^pick$/],
    ["spin-while-you-win", "bonus", /^(spin|wins|end_prize)$/],
    ["hold-and-win", "bonus", /^(hold_end|round_end)$/],
    ["cash-collect", "meter", /^(spin|wins|meter)$/],
  ])("of how %s's %s ended has the whole win on show", async (name, scenario, moment) => {
    const film = await filmOf(name, scenario);
    const time = lastMoment(film.timeline);
    expect(beatAt(film.timeline, time)).toMatch(moment);
    expect(await drawing(film, time, "drawPicture")).toContain(`meter ${money(film.footage.record.win)}`);
  });

  test("of hold-and-win has its last coins, and one of a big win has its whole sum", async () => {
    const film = await filmOf("hold-and-win", "full-grid");
    expect(beatAt(film.timeline, bonusMoment(film.timeline))).toBe("hold_respin");
    const celebration = await drawing(film, bigWinMoment(film.timeline), "drawPicture");
    expect(celebration).toContain('"headline","EPIC"');
    expect(celebration).toContain(`"${money(film.footage.record.win)}"`);
  });

  test("of a bonus or a big win cannot be had of a round with neither", async () => {
    const { timeline } = await filmOf("hold-and-win");
    expect([bonusMoment(timeline), bigWinMoment(timeline)]).toEqual([undefined, undefined]);
  });
});

describe("the highlights", () => {
  test.each([
    ["link", "nested"],
    ["link", "max-win"],
    ["special-coins", "unlock"],
    ["cash-collect", "meter"],
    ["strike", "bonus"],
    ["hold-and-win", "no-new-coins"],
    ["sticky-wilds", "retrigger"],
    ["mystery-ways", "bonus"],
  ])("of %s's %s last about 15 seconds, with the trigger and the win", async (name, scenario) => {
    const { timeline } = await filmOf(name, scenario);
    const shots = highlights(timeline);
    expect(Math.abs(lengthOf(shots) - HIGHLIGHTS_LENGTH)).toBeLessThanOrEqual(1500);
    const times = shots.flatMap(({ from, to }) => [from, to]);
    expect(times).toEqual(times.toSorted((one, other) => one - other));
    const trigger = timeline.beats.find(({ event }) => event.type === "trigger");
    const kept = [timeline.beats[0].to, trigger.from, trigger.to, bigWinMoment(timeline) ?? timeline.end];
    expect(kept.filter((time) => !covers(shots, time))).toEqual([]);
  });

  test.each([
    ["link", "jackpot:Major", "jackpot"],
    ["special-coins", "unlock", "fanfare"],
  ])("of %s's %s keep that moment", async (name, scenario, wanted) => {
    const { timeline } = await filmOf(name, scenario);
    const afterEntry = timeline.cues.filter(({ cue }) => cue === wanted).at(-1);
    expect(covers(highlights(timeline), afterEntry.time)).toBe(true);
  });

  test("of free spins keep their largest win", async () => {
    const { timeline } = await filmOf("sticky-wilds", "retrigger");
    expect(covers(highlights(timeline), bonusMoment(timeline))).toBe(true);
  });

  test("of a short round are all of it", async () => {
    const { timeline } = await filmOf("hold-and-win");
    expect(highlights(timeline)).toEqual(wholeRound(timeline));
  });
});

test("a cut moves its sounds with its pictures, and changes its music only with the mood", () => {
  const cues = [100, 1500, 5200, 9000].map((time, step) => ({ time, cue: "tick", step }));
  const music = [0, 3000, 5100, 8500].map((time, index) => ({ time, mood: index % 3 ? "bonus" : "base" }));
  const shots = [1000, 5000, 8000].map((from) => ({ from, to: from + 1000 }));
  expect(soundsIn(shots, { cues, music })).toEqual({
    cues: [
      { time: 500, cue: "tick", step: 1 },
      { time: 1200, cue: "tick", step: 2 },
    ],
    music: [
      { time: 0, mood: "base" },
      { time: 1000, mood: "bonus" },
      { time: 2500, mood: "base" },
    ],
  });
});

describe("a round that cascades", () => {
  /** The first film of a scenario that `holds` for. */
  function filmWhere(scenario, holds) {
    const game = gameText("tumble");
    for (let seed = 1; ; seed++)
      if (holds(callMaths("play", { game, scenario, seed: String(seed) }).events))
        return filmOf("tumble", scenario, seed);
  }

  test("has its best bombs in its highlights, from the first that goes off", async () => {
    const { timeline } = await filmWhere("bonus", (events) => events.some(({ type }) => type === "bombs"));
    const [best] = timeline.beats
      .filter(({ event }) => event.type === "bombs")
      .sort((one, other) => other.event.amount - one.event.amount);
    const shots = highlights(timeline);
    expect([best.from + 700, best.to].map((time) => covers(shots, time))).toEqual([true, true]);
  });

  test("is pictured at a win, and not on the board that ended it", async () => {
    const { timeline } = await filmWhere(
      "cascade",
      (events) => events.at(-1).tier === "win" && events.length < 16,
    );
    expect(beatAt(timeline, finestMoment(timeline))).toBe("wins");
  });
});
