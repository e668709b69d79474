/** What symbols throw up as their reel strikes its stop. None of it is waited for. */

import type { Cell } from "../../protocol/types";
import { stamp } from "../../shared/canvas/pen";
import { easeOut, lerp, swell } from "../../shared/easing";
import type { Stature } from "../../skins/skin";
import { EMPTY, type Face } from "../../stage/reel";
import type { Stage } from "../../stage/stage";
import { burst, shake } from "./effects";
import { TIMINGS } from "./timings";

const { dust, flash, shock } = TIMINGS.touchdown;

function raiseDust(stage: Stage, cell: Cell): void {
  void stage.play("board", dust, (pen, t) => {
    const { skin, sprites, layout } = stage;
    const puff = sprites.kept("puff", () => skin.puff(layout.symbol * 0.5));
    const { x, y } = stage.centre(cell);
    const [out, down] = [lerp(0.2, 0.5, easeOut(t)), lerp(0.5, 0.36, t)];
    const depth = layout.stretches ? stage.box(cell).height : layout.symbol;
    pen.globalAlpha = swell(t ** 0.45);
    for (const side of [-1, 1]) stamp(pen, puff, { x: x + side * out * layout.symbol, y: y + down * depth });
  });
}

function ringOut(stage: Stage, cell: Cell): void {
  raiseDust(stage, cell);
  void stage.play("board", flash, (pen, t) => {
    pen.globalAlpha = (1 - t) ** 2;
    stamp(pen, stage.sprites.flare(), stage.centre(cell), 1.5);
  });
}

/** The wild drops back as its reel comes to rest, and a wave spreads from its cell. */
async function slam(stage: Stage, cell: Cell): Promise<void> {
  await stage.wait(TIMINGS.reel.bounce * 0.85);
  shake(stage, 0.45);
  stage.emit("mote", stage.centre(cell), 6);
  await stage.play("board", shock, (pen, t) => {
    pen.globalAlpha = (1 - t) ** 2;
    stamp(pen, stage.sprites.litFrame(stage.box(cell)), stage.centre(cell), lerp(0.95, 1.5, easeOut(t)));
  });
}

const TOUCHDOWNS: Record<Stature, (stage: Stage, cell: Cell) => unknown> = {
  low: () => {},
  high: raiseDust,
  coin: ringOut,
  wild: slam,
  scatter: (stage, cell) => burst(stage, stage.centre(cell), stage.skin.colours.bonus),
};

/** The cells of a reel whose symbols are in play and in sight, each with its stature. */
export function arrivals(stage: Stage, col: number, faces: Face[]): (Cell & { stature: Stature })[] {
  const { scene, skin } = stage;
  return faces.flatMap((face, row) =>
    face === EMPTY || scene.isGhost(face) || scene.covers({ col, row })
      ? []
      : [{ col, row, stature: skin.stature(face.name) }],
  );
}

/** Symbols of the stature `quiet` throw up nothing. */
export function touchDown(stage: Stage, col: number, faces: Face[], quiet?: Stature): void {
  if (stage.calm || stage.clock.hurried) return;
  for (const cell of arrivals(stage, col, faces))
    if (cell.stature !== quiet) TOUCHDOWNS[cell.stature](stage, cell);
}
