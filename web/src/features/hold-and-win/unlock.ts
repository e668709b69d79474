/** The padlock breaks, the cabinet grows, and each new cell opens. */

import type { Cell, HoldUnlockEvent } from "../../protocol/types";
import { type Pen, stamp } from "../../shared/canvas/pen";
import { growBoard } from "../../stage/growth";
import type { Stage } from "../../stage/stage";
import { burst, flashFrame, pulseCounter, shake } from "../common/effects";
import { exclaim } from "../common/plates";
import { inTurn } from "../common/sequence";
import { padlockPoint } from "./goals";
import { say } from "./messages";
import { HoldScene } from "./scene";
import { TIMINGS } from "./timings";

const { strain, grow, open, stagger } = TIMINGS.unlock;

async function breakPadlock(stage: Stage, scene: HoldScene): Promise<void> {
  stage.cue("suspense");
  await stage.tween(strain, (t) => {
    scene.strain = t < 1 ? t : 0;
  });
  stage.cue("stomp");
  stage.emit("spark", padlockPoint(stage), 30);
  shake(stage, 2.4);
}

function drawPadlocks(pen: Pen, stage: Stage, cells: Iterable<Cell>): void {
  const padlock = stage.sprites.padlock(Math.round(stage.layout.symbol * 0.66));
  for (const cell of cells) stamp(pen, padlock, stage.centre(cell));
}

export async function unlock(stage: Stage, { gained, rows, coins }: HoldUnlockEvent): Promise<void> {
  const scene = stage.scenes.current(HoldScene);
  const later = scene.unlocks.slice(gained);
  const cells = rows.flatMap((_, col) => Array.from({ length: gained }, (_, row) => ({ col, row })));
  const shut = new Set(cells);
  const openCell = (cell: Cell, index: number): Promise<void> => {
    shut.delete(cell);
    stage.cue("chime", index);
    burst(stage, stage.centre(cell));
    return flashFrame(stage, cell, open / 2);
  };
  const growAndOpen = async (): Promise<void> => {
    const growing = growBoard(stage, rows, grow);
    scene.held.clear();
    for (const coin of coins) scene.hold(coin);
    stage.cue("grow");
    await growing;
    stage.cue("fanfare");
    void pulseCounter(stage, scene.tally);
    await Promise.all([
      exclaim(stage, say("unlocked", { rows: gained }), open),
      stage.wait(stagger).then(() => inTurn(stage, cells, stagger / gained, openCell)),
    ]);
  };

  await breakPadlock(stage, scene);
  scene.unlocks = [];
  await stage.paintDuring("board", (pen) => drawPadlocks(pen, stage, shut), growAndOpen);
  scene.unlocks = later;
}
