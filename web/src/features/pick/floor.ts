import { type Box, centreOf, inset } from "../../shared/canvas/pen";
import type { Layout } from "../../stage/layout";

/** Where each chest stands: in whichever number of columns makes them largest. */
export function chestBoxes({ board, border }: Layout, count: number): Box[] {
  const floor = inset(board, border * 0.5);
  const sideWith = (across: number): number =>
    Math.min(floor.width / across, floor.height / Math.ceil(count / across));
  let across = 1;
  for (let tried = 2; tried <= count; tried++) if (sideWith(tried) > sideWith(across)) across = tried;
  const side = Math.floor(sideWith(across));
  const { x, y } = centreOf(floor);
  const pitch = Math.min(floor.width / across, side * 1.4);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    const left = x + ((index % across) - (inRow - 1) / 2) * pitch - side / 2;
    return { x: left, y: y + (row - Math.ceil(count / across) / 2) * side, width: side, height: side };
  });
}
