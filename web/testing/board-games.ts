/** The small games with cascades, clusters and variable rows, whose numbers no tuning will change. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { render } from "../src/stage/render";
import { callsOf } from "./fake-canvas";

const FOLDER = join(import.meta.dirname, "../../tests/maths/known_answers/boards");

/** The file of that name, with any keys changed. */
export function boardGame(name, changes = {}) {
  return { ...JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8")), ...changes };
}

/** A symbol's name and factor, if that is what a fake picture is of. */
function faceOf(picture) {
  if (picture?.[0] === "symbol") return picture[1];
  if (picture?.[0] === "blurred") return faceOf(picture[1]);
  const [under, over] = [picture?.[0]?.[1], picture?.[1]?.[1]];
  return over?.[0] === "bombFactor" ? `${faceOf(under)} ×${over[1]}` : null;
}

/** The symbols that the present frame draws on each reel, from the top, each with the height of its middle. */
export function symbolsDrawn(rehearsal) {
  const { reels, symbol } = rehearsal.stage.layout;
  const drawn = callsOf((pen) => render(pen, rehearsal.stage, null)).flatMap(([method, picture, ...rest]) => {
    const face = method === "drawImage" && faceOf(picture);
    if (!face) return [];
    const side = face.includes("×") ? symbol : 40;
    const [x, y, width = side, height = side] = rest.slice(0, -1);
    // A win animation is given its middle, and a picture its corner.
    return [typeof x === "object" ? { face, ...x } : { face, x: x + width / 2, y: y + height / 2 }];
  });
  return reels.map((reel) =>
    drawn.filter(({ x }) => x > reel.x && x < reel.x + reel.width).sort((one, other) => one.y - other.y),
  );
}

/** An event's board, as `symbolsDrawn` names its symbols. */
export function facesIn({ grid, bombs = [] }) {
  return grid.map((column, col) =>
    column.map((name, row) => {
      const bomb = bombs.find((each) => each.col === col && each.row === row);
      return bomb ? `${name} ×${bomb.factor}` : name;
    }),
  );
}

/** Shows an event, and gives what `look` sees on every frame, at 60 a second. */
export async function everyFrame(rehearsal, event, look) {
  const seen = [];
  let over = false;
  const shown = rehearsal.show(event).finally(() => {
    over = true;
  });
  do {
    seen.push(look());
    await rehearsal.stage.advanceTo(rehearsal.now + 1000 / 60);
  } while (!over);
  await shown;
  return [...seen, look()];
}
