import { expect, test } from "vitest";
import { coinGame, leavingGame, SPECIALS, scriptedRound } from "../../../testing/coin-games";
import { followRound, testTours } from "../../../testing/tours";
import { holdAndWin } from ".";

const { Beacon, Collector } = SPECIALS;
const sameCell = (a, b) => a.col === b.col && a.row === b.row;

/** What the bonus's events do to the screen. It remembers the board that started the bonus. */
function holdChanges() {
  let start = null;
  const withCoins = (grid, coins) =>
    grid.map((column, col) =>
      column.map((name, row) => {
        const coin = coins.find((each) => sameCell(each, { col, row }));
        return coin ? (coin.symbol ?? "Coin") : name;
      }),
    );
  const BOARDS = {
    hold_start: ({ coins }, { grid }) => ({ grid: withCoins(grid, coins) }),
    hold_leave: ({ cells }, { grid }) => ({
      grid: withCoins(
        grid,
        cells.map((cell) => ({ ...cell, symbol: "" })),
      ),
    }),
    hold_unlock: ({ gained }, { grid }) => ({
      grid: grid.map((column) => [...Array(gained).fill(""), ...column]),
    }),
    hold_end: (_event, { grid, coins }) =>
      grid[0].length > start.grid[0].length ? start : { grid: withCoins(start.grid, coins) },
  };
  return (event, screen) => {
    if (event.type === "trigger") start = { grid: screen.grid, coins: screen.coins };
    if (!event.type.startsWith("hold_")) return {};
    return { respinsLeft: event.respins_left ?? null, ...BOARDS[event.type]?.(event, screen) };
  };
}

testTours(
  [holdAndWin],
  [
    { game: "hold-and-win", scenario: "full-grid", types: ["hold_start", "hold_respin", "hold_end"] },
    {
      game: coinGame({ specials: { Beacon, Collector }, unlock: [3] }),
      scenario: "special:Beacon",
      types: ["hold_special", "hold_unlock"],
    },
    { game: leavingGame(), scenario: "special:Strike", types: ["hold_leave", "hold_special"] },
  ],
  holdChanges(),
);

test("the screen follows every kind of special on one respin, and two rows that unlock at once", async () => {
  const landing = [
    ["Collector", 1, 0],
    ["Life", 1, 1],
    ["Tripler", 2, 0],
    ["Payer", 2, 1],
  ];
  const round = scriptedRound(coinGame({ unlock: [4, 5] }), landing, [["Beacon", 0, 0]]);
  expect(round.events.find(({ type }) => type === "hold_unlock")).toMatchObject({ gained: 2 });
  await followRound(round, holdChanges());
});
