import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { boardGame, everyFrame, facesIn, symbolsDrawn } from "../../../testing/board-games";
import { stubCanvas } from "../../../testing/fake-canvas";
import { Rehearsal } from "../../../testing/rehearsal";
import { roundOf } from "../../../testing/tours";
import { Fall } from "../../stage/fall";

beforeEach(stubCanvas);

const GAMES = {
  "with bombs": [boardGame("tumble"), ({ type, bombs }) => type === "cascade" && bombs.length > 0],
  "in suspense": [boardGame("tumble"), ({ bonus, suspense }) => bonus === null && suspense.length > 0],
  "with variable rows": [boardGame("variable_rows", { cascade: {} }), ({ board }) => board === 3],
};
const MANNERS = {
  "at normal speed": {},
  "in turbo": { speed: "turbo" },
  skipped: { skipping: true },
  "under reduced motion": { calm: true },
};

const ends = (column, least) =>
  column.map((_, row) => column.slice(row)).filter(({ length }) => length >= least);
const starts = (column) => column.map((_, row) => column.slice(0, row + 1));

/** Every list of symbols that a reel may show on its way from one board to the next. */
function lawful(event, col, before, after) {
  if (event.type === "cascade") {
    const gone = event.removed.filter((cell) => cell.col === col).length;
    return [before, ...ends(after, after.length - gone), ...(gone === after.length ? [[]] : [])];
  }
  if (event.type !== "spin") return [before];
  const overlaps = ends(after, 0).flatMap((entering) =>
    starts(before).map((leaving) => [...entering, ...leaving]),
  );
  return [...starts(before), ...overlaps, ...ends(after, 0)];
}

describe.each(Object.entries(GAMES))("a chain %s", (_name, [game, has]) => {
  let round = null;
  beforeAll(() => {
    round = roundOf({ game, has });
  });

  test.each(Object.entries(MANNERS))("draws every symbol once on every frame, %s", async (_how, manner) => {
    const { view, events } = round;
    const rehearsal = new Rehearsal(view, manner);
    const trigger = events.findIndex(({ type }) => type === "trigger");
    let board = view.opening_grid;
    rehearsal.startRound();
    for (const event of events.slice(0, trigger)) {
      const next = event.grid ? facesIn(event) : board;
      if (manner.skipping) rehearsal.skip();
      const frames = await everyFrame(rehearsal, event, () => symbolsDrawn(rehearsal));
      for (const [col, { height }] of rehearsal.stage.layout.reels.entries()) {
        const allowed = lawful(event, col, board[col], next[col]).map(String);
        const leastGap = (0.8 * height) / Math.max(board[col].length, next[col].length);
        const isFaulty = (drawn) =>
          !allowed.includes(String(drawn.map(({ face }) => face))) ||
          drawn.some(({ y }, row) => y - drawn[row - 1]?.y < leastGap);
        expect(frames.map((reels) => reels[col]).filter(isFaulty)).toEqual([]);
      }
      expect(frames.at(-1).map((drawn) => drawn.map(({ face }) => face))).toEqual(next);
      board = next;
    }
  });
});

test("a board stays in view for as long as the next is awaited", async () => {
  const { view } = roundOf({ game: boardGame("tumble") });
  const rehearsal = new Rehearsal(view);
  rehearsal.startRound();
  await rehearsal.frameAt(9000);
  expect(symbolsDrawn(rehearsal).map((drawn) => drawn.map(({ face }) => face))).toEqual(view.opening_grid);
  expect(rehearsal.screen().spinningReels).toEqual([0, 1, 2, 3]);
});

test("a symbol gathers speed, rebounds a little, and leaves those beneath the gap alone", () => {
  const fall = Fall.into(["new", "newer", "fallen", "still"], [0, 3]);
  const [, , fallen, still] = fall.pieces;
  const rowAt = (piece, elapsed) => Object.assign(fall, { elapsed }).placeOf(piece).row;
  expect(fall.pieces.map(({ from }) => from)).toEqual([-2, -1, 0, 3]);
  expect(rowAt(fallen, 200) - rowAt(fallen, 100)).toBeCloseTo(3 * rowAt(fallen, 100));
  expect(rowAt(fallen, 350)).toBeLessThan(2);
  expect(rowAt(fallen, 350)).toBeGreaterThan(1.9);
  expect([rowAt(fallen, fall.duration), rowAt(still, 100)]).toEqual([expect.closeTo(2), 3]);
});
