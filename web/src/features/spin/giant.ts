/** A giant lands with its spin, so that what the strips put beneath it is never seen. Its event puts it in play. */

import type { Cell, Giant, GiantEvent, SpinEvent } from "../../protocol/types";
import { centreOf, type Pen, stamp } from "../../shared/canvas/pen";
import { arc, during, easeOut, lerp } from "../../shared/easing";
import { facesOf } from "../../stage/board";
import { drawTile, fitIn, pictureOf } from "../../stage/draw-symbol";
import type { Stage } from "../../stage/stage";
import { burst, shake, throb } from "../common/effects";
import { GiantReel } from "./giant-reel";
import { say } from "./messages";
import { TIMINGS } from "./timings";

const { notice, strain, shatter, rest } = TIMINGS.giant;

function giantsOn({ board }: Stage): GiantReel[] {
  return [...board.overlays].filter((overlay) => overlay instanceof GiantReel);
}

/** What is seen of each: a later giant covers an earlier one, and a stuck reel cuts one in two. */
function visibleParts(giants: Giant[]): Giant[] {
  return giants.flatMap((giant, index) => {
    const covered = giants.slice(index + 1).flatMap(({ reels }) => reels);
    const runs: number[][] = [];
    for (const col of giant.reels.filter((reel) => !covered.includes(reel))) {
      if (runs.at(-1)?.includes(col - 1)) runs.at(-1)?.push(col);
      else runs.push([col]);
    }
    return runs.map((reels) => ({ ...giant, reels }));
  });
}

/** To be called before the reels start, while the last spin's giants still stand. */
export function giantReelsFor(stage: Stage, { giants = [] }: SpinEvent): GiantReel[] {
  const isUnderWay = stage.board.reels.some(({ moving }) => moving);
  return visibleParts(giants).map((giant) => {
    const leaving = giantsOn(stage).find(({ hides }) => String(hides) === String(giant.reels));
    return new GiantReel(stage, giant, leaving?.symbol, isUnderWay);
  });
}

/** The large picture bursts, and its cells' own symbols fly out to their places. */
async function breakUp(stage: Stage, giant: GiantReel): Promise<void> {
  const { board } = stage;
  const draw = (pen: Pen, t: number): void => {
    const middle = centreOf(giant.box);
    const spread = stage.calm ? 1 : easeOut(t);
    pen.globalAlpha = during(t, 0, 0.2);
    for (const cell of giant.cells) drawTile(pen, stage, board.faceAt(cell), stage.box(cell));
    for (const cell of giant.cells) {
      const place = arc(middle, stage.centre(cell), spread, 0);
      stamp(
        pen,
        pictureOf(stage, board.faceAt(cell)),
        place,
        lerp(0.5, 1, spread) * fitIn(stage, stage.box(cell)),
      );
    }
    pen.globalAlpha = 1 - during(t, 0, 0.4);
    stamp(pen, giant.picture(), middle, 1 + stage.flourish(t * 0.7));
  };
  const gap = { hides: giant.hides, draw() {} };
  board.overlays.delete(giant);
  board.overlays.add(gap);
  stage.cue("lock");
  shake(stage, 1.2);
  stage.emit("spark", centreOf(giant.box), 30);
  await stage.play("board", shatter, draw);
  board.overlays.delete(gap);
}

/** Before some cells change, breaks up any giant that stands in them. */
export async function breakGiantsAt(stage: Stage, cells: Cell[]): Promise<void> {
  const struck = giantsOn(stage).filter(
    ({ isInPlay, hides }) => isInPlay && cells.some(({ col }) => hides.includes(col)),
  );
  await Promise.all(struck.map((giant) => breakUp(stage, giant)));
}

export async function giant(stage: Stage, event: GiantEvent): Promise<void> {
  const { symbol, reels } = event;
  const parts = giantsOn(stage).filter(
    (each) => each.symbol === symbol && each.hides.every((col) => reels.includes(col)),
  );
  const cells = parts.flatMap((part) => part.cells);
  const isValued = event.coins.some(({ col }) => reels.includes(col));
  stage.board.setFaces(facesOf(event.grid, event.coins));
  if (parts.length === 0) return;
  for (const part of parts) part.isInPlay = true;
  stage.scene.note = say(isValued ? "giantBreaks" : "giant", {
    symbol: stage.skin.label(symbol),
    count: cells.length,
  });
  if (!isValued) return throb(stage, cells, notice);
  stage.cue("grow");
  await throb(stage, cells, strain, 3);
  await breakGiantsAt(stage, cells);
  stage.cue("chime", 3);
  for (const cell of cells) burst(stage, stage.centre(cell));
  await stage.wait(rest);
}
