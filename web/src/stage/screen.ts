import type { Screen } from "./api";
import { cellBox } from "./layout";
import type { Stage } from "./stage";

export const BLANK_SCREEN: Screen = {
  grid: [],
  coins: [],
  respinsLeft: null,
  spinsLeft: null,
  stuckReels: [],
  walkers: [],
  picked: [],
  spinningReels: [],
  cells: [],
};

/** Reads the same state that the renderer draws. */
export function screenOf({ board, counters, boxes, layout, theatre: { ratio } }: Stage): Screen {
  const cols = [...board.reels.keys()];
  return {
    grid: board.grid,
    coins: board.coins,
    respinsLeft: counters.get("respins")?.value ?? null,
    spinsLeft: counters.get("spins")?.value ?? null,
    stuckReels: cols.filter((col) => board.tallWilds.get(col)?.stuck),
    walkers: board.walkers
      .map(({ col, row }) => ({ col, row }))
      .sort((a, b) => a.col - b.col || a.row - b.row),
    picked: boxes?.picked ?? [],
    spinningReels: cols.filter((col) => board.reels[col]?.moving),
    cells: board.faces.map((column, col) =>
      column.map((_, row) => {
        const { x, y, width, height } = cellBox(layout, { col, row });
        return { x: x / ratio, y: y / ratio, width: width / ratio, height: height / ratio };
      }),
    ),
  };
}
