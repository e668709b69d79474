/** The winning symbols burst, the rest fall, and new ones drop in above them. */

import type { CascadeEvent } from "../../protocol/types";
import { cycle } from "../../shared/cycle";
import { facesOf, keyOf } from "../../stage/board";
import { Fall } from "../../stage/fall";
import type { Stage } from "../../stage/stage";
import { fallInto } from "../common/drop";
import { pulseCounter } from "../common/effects";
import { greet } from "../spin/greeting";
import { shatter, swellUp } from "./burst";
import { chainOf } from "./chain";
import { paceOn, TIMINGS } from "./timings";

const { swell, hang, stagger } = TIMINGS.burst;

export async function cascade(stage: Stage, event: CascadeEvent): Promise<void> {
  const { board, scene } = stage;
  const chain = chainOf(stage);
  const pace = paceOn(chain.board);
  const faces = facesOf(event.grid, event.coins, event.bombs);
  const removed = new Set(event.removed.map(keyOf));
  const cols = [...new Set(event.removed.map(({ col }) => col))].sort((a, b) => a - b);

  scene.wins = [];
  await swellUp(stage, event.removed, swell / pace);
  stage.cue("cascade", chain.board - 1);
  shatter(stage, event.removed, chain.isCelebrated);
  chain.board = event.board;
  if (event.multiplier !== chain.multiplier.value) void pulseCounter(stage, chain.multiplier);
  chain.multiplier.value = event.multiplier;

  const refill = async (col: number, order: number): Promise<void> => {
    const column = cycle(faces, col);
    const kept = [...column.keys()].filter((row) => !removed.has(keyOf({ col, row })));
    await fallInto(stage, col, Fall.into(column, kept), {
      delay: (hang + order * stagger) / pace,
      pace: Math.sqrt(pace),
      // One thud stands for them all.
      onLanding: () => order === 0 && stage.cue("stop", event.board),
    });
    void greet(stage, col, column.slice(0, column.length - kept.length), () => event.board);
  };
  await Promise.all(cols.map(refill));
  board.setFaces(faces);
}
