import { beforeEach, describe, expect, test } from "vitest";
import { boardGame, everyFrame } from "../../../testing/board-games";
import { stubCanvas } from "../../../testing/fake-canvas";
import { Rehearsal } from "../../../testing/rehearsal";
import { giantOf, smallGame } from "../../../testing/small-games";
import { followRound, roundOf } from "../../../testing/tours";
import { loopsAround } from "./clusters";
import { describe as caption } from "./win-words";

beforeEach(stubCanvas);

describe("a cluster's outline", () => {
  const cellsIn = (...rows) =>
    rows.flatMap((text, row) => [...text].flatMap((mark, col) => (mark === "#" ? [{ col, row }] : [])));
  /** Positive for a loop that runs clockwise. */
  const areaOf = (loop) =>
    loop.reduce((sum, { x, y }, index) => sum + (loop.at(index - 1).x * y - x * loop.at(index - 1).y) / 2, 0);

  test.each([
    ["an L", ["#.", "##"], [[6, 3]]],
    [
      "a ring",
      ["###", "#.#", "###"],
      [
        [4, 9],
        [4, -1],
      ],
    ],
    ["a ring whose ends touch at a corner", ["##.", "#.#", "###"], [[10, 7]]],
  ])("of %s has these corners and areas", (_shape, rows, loops) => {
    expect(loopsAround(cellsIn(...rows)).map((loop) => [loop.length, areaOf(loop)])).toEqual(loops);
  });

  test("lies within its cells, at a hollow corner too", () => {
    const [loop] = loopsAround(cellsIn("#.", "##"), 0.25);
    expect(loop.map(({ x, y }) => `${x} ${y}`).join()).toBe(
      "0.75 0.25,0.75 1.25,1.75 1.25,1.75 1.75,0.25 1.75,0.25 0.25",
    );
  });
});

describe("variable rows", () => {
  const game = boardGame("variable_rows");

  test("fill one frame on every spin, whose heights change by degrees, and show their ways", async () => {
    const { view, events } = roundOf({ game, scenario: "bonus" });
    const rehearsal = new Rehearsal(view);
    const { reels } = rehearsal.stage.layout;
    const rowsInView = () =>
      rehearsal.stage.board.reels.map((reel) =>
        reel.moving ? reel.motionAt(rehearsal.stage.clock.read("reels")).rows : reel.faces.length,
      );
    expect(rehearsal.screen().ways).toBe(view.opening_grid.reduce((ways, { length }) => ways * length, 1));
    rehearsal.startRound();
    for (const event of events) {
      if (event.type !== "spin") await rehearsal.play([event]);
      if (event.type !== "spin") continue;
      const frames = await everyFrame(rehearsal, event, rowsInView);
      const steps = frames
        .slice(1)
        .flatMap((rows, at) => rows.map((each, col) => Math.abs(each - frames[at][col])));
      expect(Math.max(...steps)).toBeLessThan(0.5);
      const spans = rehearsal.screen().cells.map((cells) => [cells[0].y, cells[0].height * cells.length]);
      expect(spans).toEqual(reels.map(({ y, height }) => [y, expect.closeTo(height)]));
      expect(rehearsal.reads(`${event.ways} WAYS`)).toBe(true);
    }
  });

  test.each([
    ["giant", { steps: [giantOf("Ace")] }],
    ["expand", { sticky_wilds: true }],
  ])("follow the record through the event %s", async (type, free) => {
    const { paylines: _lines, ...small } = smallGame(free, { rows: 4, row_weights: { 2: 1, 3: 1, 4: 1 } });
    small.symbols.Bear.expand = type === "expand" ? [1] : undefined;
    const stretched = { ...small, credits: 1, pays: [{ symbol: "Ace", mode: "ways", pay: { 3: 1 } }] };
    const spinsLeft = (event) => {
      if (event.type === "free_end") return { spinsLeft: null, stuckReels: [] };
      return event.type.startsWith("free_") ? { spinsLeft: event.spins_left ?? event.spins } : {};
    };
    const round = roundOf({ game: stretched, scenario: "bonus", types: [type] });
    expect((await followRound(round, spinsLeft)).win).toBe(round.win);
  });
});

describe("wins", () => {
  async function staged(game, has) {
    const isWanted = (event) => event.type === "wins" && event.wins.some(has);
    const { view, events } = roundOf({ game: boardGame(game), has: isWanted });
    const rehearsal = new Rehearsal(view);
    rehearsal.startRound();
    const event = await rehearsal.goTo(events, isWanted);
    return { rehearsal, event, win: event.wins.find(has) };
  }

  test.each([
    ["anywhere", ({ mode }) => mode === "anywhere", /^\d+ × \w+ anywhere pays \$/],
    ["cluster", ({ mode }) => mode === "cluster", /^A cluster of \d+ × \w+ pays \$/],
    ["both_ways", (win) => win.symbols && win.factors.length === 0, /^\d × Bar1 or Bar2 .*on line \d pays/],
    ["both_ways", (win) => win.from_right && win.factors.length === 0, /from the right on line \d pays/],
    ["both_ways", (win) => win.factors.length === 2, /line \d: \$[\d.]+ × \([23] \+ [23]\) = \$/],
  ])("in %s are captioned (%#)", async (game, has, words) => {
    const { rehearsal, win } = await staged(game, has);
    expect(caption(rehearsal.stage, win)).toMatch(words);
  });

  test("from the right have their line's number on the right", async () => {
    const { rehearsal, event, win } = await staged("both_ways", (each) => each.from_right);
    void rehearsal.show({ ...event, wins: [win] });
    await rehearsal.frameAt(rehearsal.now + 100);
    const [, , place] = JSON.parse(
      rehearsal.drawing().find((call) => call.startsWith(`["write","${win.line + 1}"`)),
    );
    const { x, width } = rehearsal.stage.layout.board;
    expect(place.x).toBeGreaterThan(x + width);
  });
});
