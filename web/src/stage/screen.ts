import type { Screen } from "./api";
import type { Stage } from "./stage";

export const BLANK_SCREEN = {
  grid: [],
  heights: [],
  ways: null,
  coins: [],
  bombs: [],
  stuckReels: [],
  spinningReels: [],
  cells: [],
};

/** Reads the same state that the renderer draws. A scene's word stands over that of any beneath it. */
export function screenOf(stage: Stage): Partial<Screen> {
  const { board, scenes } = stage;
  const { ratio } = stage.viewport;
  const cols = [...board.reels.keys()];
  const ofBoard = {
    grid: board.grid,
    heights: board.rows,
    ways: board.ways,
    coins: board.coins,
    bombs: board.bombs,
    stuckReels: cols.filter((col) => board.tallWilds.get(col)?.stuck),
    spinningReels: cols.filter((col) => board.reels[col]?.moving),
    cells: board.faces.map((column, col) =>
      column.map((_, row) => {
        const { x, y, width, height } = stage.box({ col, row });
        return { x: x / ratio, y: y / ratio, width: width / ratio, height: height / ratio };
      }),
    ),
  };
  return Object.assign(
    ofBoard,
    ...scenes.all.map((scene) => ({ ...scene.chain?.screen(), ...scene.screen() })),
  );
}
