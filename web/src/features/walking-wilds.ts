import type { Cell, SpinsEndEvent, WalkEvent, WalkersEvent } from "../protocol/record";
import type { Point } from "../shared/canvas/pen";
import { keyOf, type Walker } from "../stage/board";
import { drawWalker } from "../stage/draw-board";
import { arc, easeInOut } from "../stage/easing";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { changeScene, showTotal, slipOut } from "./bonus";
import { burst, exclaim, pulseCounter, shake, throb } from "./effects";
import type { Handlers } from "./handlers";

const { notice, step } = TIMINGS.walk;

/** Walkers on one cell show as one. */
function distinct(walkers: Walker[]): Walker[] {
  return [...new Map(walkers.map((walker) => [keyOf(walker), walker])).values()];
}

async function join(stage: Stage, { symbol, cells }: WalkersEvent<string>): Promise<void> {
  stage.board.walkers = distinct([
    ...stage.board.walkers,
    ...cells.map((cell) => ({ ...cell, name: symbol })),
  ]);
  stage.cue("grow");
  for (const cell of cells) burst(stage, stage.centre(cell));
  await throb(stage, cells, notice, 2);
}

async function start(stage: Stage, event: WalkersEvent<"walk_start">): Promise<void> {
  stage.note = "Each wild walks, and each step is a free respin";
  stage.counters.set("steps", { label: "RESPINS", value: 0 });
  showTotal(stage);
  await Promise.all([
    join(stage, event),
    exclaim(stage, "WALKING WILDS", notice * 2),
    changeScene(stage, true),
  ]);
}

async function walk(stage: Stage, event: WalkEvent): Promise<void> {
  const { board } = stage;
  const name = board.walkers[0]?.name;
  if (name === undefined) throw new Error("A step came with no walker on the board.");
  const beyond = (from: Cell): Point => {
    const { x, y } = stage.centre(from);
    return { x: x + Math.sign(event.step) * stage.layout.cell.width * 1.3, y };
  };
  const staying = event.moves.flatMap(({ to }) => (to ? [{ ...to, name }] : []));
  board.walkers = [];
  board.tallWilds.clear();
  board.light([]);
  stage.cue("flip");
  await stage.play("back", step, (pen, t) => {
    for (const { from, to } of event.moves) {
      const point = arc(
        stage.centre(from),
        to ? stage.centre(to) : beyond(from),
        easeInOut(t),
        stage.flourish(stage.layout.symbol * 0.3),
      );
      pen.globalAlpha = to ? 1 : 1 - t * t;
      drawWalker(pen, stage, name, point);
    }
  });
  board.walkers = distinct(staying);
  const counter = stage.counters.get("steps");
  if (staying.length === 0 || !counter) return;
  counter.value += 1;
  stage.note = "The wilds step, and the reels respin";
  stage.cue("stomp");
  shake(stage, 0.8);
  for (const walker of staying) stage.emit("spark", stage.centre(walker), 6);
  void pulseCounter(stage, "steps");
}

async function end(stage: Stage, { total }: SpinsEndEvent<"walk_end">): Promise<void> {
  stage.wins = [];
  stage.board.walkers = [];
  stage.board.light(null);
  // Walks are frequent and often small, so their total does not take over the stage.
  await Promise.all([
    total > 0 && exclaim(stage, `RESPINS PAID ${stage.money(total)}`, notice * 2),
    slipOut(stage, total),
  ]);
}

export const walkingWilds: Handlers<"walk_start" | "walk" | "walk_join" | "walk_end"> = {
  walk_start: start,
  walk,
  walk_join: join,
  walk_end: end,
};
