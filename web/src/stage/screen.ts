import type { Screen } from "./api";
import { cellBox } from "./layout";
import type { Stage } from "./stage";

export const BLANK_SCREEN = { grid: [], coins: [], stuckReels: [], spinningReels: [], cells: [] };

/** Reads the same state that the renderer draws. A scene's word stands over that of any beneath it. */
export function screenOf({ board, scenes, layout, viewport: { ratio } }: Stage): Partial<Screen> {
  const cols = [...board.reels.keys()];
  const ofBoard = {
    grid: board.grid,
    coins: board.coins,
    stuckReels: cols.filter((col) => board.tallWilds.get(col)?.stuck),
    spinningReels: cols.filter((col) => board.reels[col]?.moving),
    cells: board.faces.map((column, col) =>
      column.map((_, row) => {
        const { x, y, width, height } = cellBox(layout, { col, row });
        return { x: x / ratio, y: y / ratio, width: width / ratio, height: height / ratio };
      }),
    ),
  };
  return Object.assign(ofBoard, ...scenes.all.map((scene) => scene.screen()));
}
