/** The tests that every feature passes, on real rounds of the maths. */

import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { byCell } from "../src/stage/board";
import { stubCanvas } from "./fake-canvas";
import { callMaths, gameText } from "./maths";
import { Rehearsal } from "./rehearsal";

const MOST_SEEDS = 200;

/**
 * The first round of a scenario that has all these types of event, and an event that passes `has`.
 * `game` is a name, or a file's contents.
 */
export function roundOf({ game, scenario, types = [], has = () => true }) {
  const text = typeof game === "string" ? gameText(game) : JSON.stringify(game);
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const { events, win } = callMaths("play", { game: text, scenario, seed: String(seed) });
    if (types.every((type) => events.some((event) => event.type === type)) && events.some(has))
      return { view: callMaths("describe", { game: text }), events, win };
  }
  throw new Error(`No round of "${scenario}" has ${types.join(", ")}.`);
}

/** What any event says of the screen. */
function commonChanges(event, before, { speed }) {
  const isMeterHeld = event.awaits_count_up && speed !== "instant";
  const stuck = event.type === "expand" && event.sticks && event.cells.map(({ col }) => col);
  return {
    ...(event.grid && { grid: event.grid }),
    ...(event.ways && { ways: event.ways }),
    ...(event.bombs && { bombs: event.bombs.toSorted(byCell) }),
    ...(event.coins && { coins: event.coins.toSorted(byCell) }),
    ...("round_win" in event && !isMeterHeld && { win: event.round_win }),
    ...(event.type === "round_end" && { win: event.win }),
    ...(event.type === "spin" && { stuckReels: event.stuck_reels }),
    ...(stuck && { stuckReels: [...new Set([...before.stuckReels, ...stuck])].sort() }),
  };
}

const boardOf = ({ grid, coins, bombs, ways }) => ({ grid, coins, bombs, ways });

function isLastOfBonus(events, event) {
  return ["trigger", "round_end"].includes(events[events.indexOf(event) + 1]?.type);
}

function shown(rehearsal) {
  const { cells: _cells, heights, ...screen } = rehearsal.screen();
  expect(heights).toEqual(screen.grid.map(({ length }) => length));
  return { ...screen, win: rehearsal.win };
}

/** Compares the screen with the record after every event. `changes` says what a feature's own events do. */
export async function followRound({ view, events, win }, changes, { skipping = false, ...manner } = {}) {
  const rehearsal = new Rehearsal(view, manner);
  let expected = shown(rehearsal);
  let [triggeringBoard, boardReturns] = [null, false];
  let unfilled = null;
  rehearsal.startRound();
  for (const event of events) {
    // A fill lasts for one payment.
    const restored = unfilled;
    unfilled = event.type === "fill" ? boardOf(expected) : null;
    // Each bonus starts from the paid spin's board, whatever an earlier one left.
    if (event.type === "trigger") triggeringBoard ??= boardOf(expected);
    if (event.type === "trigger") boardReturns = event.board_returns;
    expected = {
      ...expected,
      ...(event.type === "trigger" && triggeringBoard),
      ...commonChanges(event, expected, manner),
      ...(boardReturns && isLastOfBonus(events, event) && triggeringBoard),
      ...restored,
      ...changes(event, expected),
    };
    if (skipping) rehearsal.skip();
    await rehearsal.play([event]);
    expect(shown(rehearsal), event.type).toEqual(expected);
  }
  expect(rehearsal.win).toBe(win);
  return rehearsal;
}

/** Plays a round straight through, and gives its sounds and its drawing at each whole second. */
async function film({ view, events }, framesASecond, drawsAll = false) {
  const rehearsal = new Rehearsal(view, { speed: "turbo" });
  const drawings = [];
  let over = false;
  rehearsal.startRound();
  const round = (async () => {
    for (const event of events) await rehearsal.show(event);
  })().finally(() => {
    over = true;
  });
  for (let frame = 1; !over || frame % framesASecond !== 1; frame++) {
    const time = (frame * 1000) / framesASecond;
    await (drawsAll ? rehearsal.frameAt(time) : rehearsal.stage.advanceTo(time));
    if (frame % framesASecond === 0) drawings.push(rehearsal.drawing().join("\n"));
  }
  await round;
  return { drawings, cues: rehearsal.cues };
}

function testTour(tour, changes) {
  let round = null;
  beforeAll(() => {
    round = roundOf(tour);
  });

  test("the screen follows the record, at every speed, skipped, and under reduced motion", async () => {
    const normal = await followRound(round, changes);
    const turbo = await followRound(round, changes, { speed: "turbo", calm: true });
    const skipped = await followRound(round, changes, { skipping: true });
    const instant = await followRound(round, changes, { speed: "instant" });
    expect(turbo.now).toBeLessThan(normal.now * 0.7);
    expect(skipped.now).toBeLessThan(turbo.now);
    expect([instant.now, instant.cues, instant.music]).toEqual([0, [], null]);
  });

  test("the same time gives the same drawing and sounds at 60, 30 and 7 frames a second", async () => {
    const smooth = await film(round, 60);
    expect(new Set(smooth.drawings).size).toBeGreaterThan(2);
    expect(await film(round, 30)).toEqual(smooth);
    // Drawing the frames between must change nothing either.
    expect(await film(round, 7, true)).toEqual(smooth);
  });

  test("a round given up in the middle of an event leaves no trace", async () => {
    const rehearsal = new Rehearsal(round.view);
    const [screen, drawing] = [rehearsal.screen(), rehearsal.drawing()];
    const middle = round.events.findIndex(({ type }) => type === tour.types.at(-1));
    rehearsal.startRound();
    await rehearsal.play(round.events.slice(0, middle));
    const unfinished = rehearsal.show(round.events[middle]);
    await rehearsal.frameAt(rehearsal.now + 50);
    const { win } = rehearsal;
    const cues = [...rehearsal.cues];
    rehearsal.abandonRound();
    await unfinished;
    expect([rehearsal.screen(), rehearsal.drawing()]).toEqual([screen, drawing]);
    expect(rehearsal).toMatchObject({ win, cues, music: null });
  });
}

/** Each tour is `{game, scenario, types}`. Together they must show every event that the features handle. */
export function testTours(features, tours, changes = () => ({})) {
  beforeEach(stubCanvas);
  for (const tour of tours)
    describe(`${tour.game.name ?? tour.game}, ${tour.scenario}`, () => testTour(tour, changes));
  test("the tours show every type of event", () => {
    const handled = features.flatMap(({ handlers }) => Object.keys(handlers));
    expect(tours.flatMap(({ types }) => types)).toEqual(expect.arrayContaining(handled));
  });
}
