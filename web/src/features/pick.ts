import type { PickEndEvent, PickEvent, PickStartEvent } from "../protocol/record";
import { centreOf } from "../shared/canvas/pen";
import { chest } from "../skins/art/props";
import { swell } from "../stage/easing";
import { PickBoxes } from "../stage/pick-boxes";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { enterBonus, leaveBonus, showTotal } from "./bonus";
import { burst, countWin, pulseCounter } from "./effects";
import type { Handlers } from "./handlers";

const { appear, rattle, rest, others } = TIMINGS.pick;

const invitation = (picks: number): string => `Open ${picks} ${picks === 1 ? "box" : "boxes"}`;

function boxesOf(stage: Stage): PickBoxes {
  if (!stage.boxes) throw new Error("A pick came before its bonus had started.");
  return stage.boxes;
}

async function start(stage: Stage, event: PickStartEvent): Promise<void> {
  const boxes = new PickBoxes(stage, event.boxes, event.picks);
  const emblem = () => stage.scenery.kept("chest emblem", () => chest(stage.layout.unit * 27, true));
  await enterBonus(
    stage,
    { title: "PICK A PRIZE", detail: `${invitation(event.picks)} and keep what you find`, emblem },
    () => {
      stage.boxes = boxes;
      stage.counters.set("picks", { label: "PICKS LEFT", value: event.picks });
      stage.note = invitation(event.picks);
      showTotal(stage);
      void stage.tween(appear, (t) => {
        boxes.opacity = t;
      });
    },
  );
  boxes.refresh();
}

async function open(stage: Stage, event: PickEvent): Promise<void> {
  const boxes = boxesOf(stage);
  const choice = await boxes.next();
  // A skip made while the player was choosing was not meant for this.
  stage.clock.hurried &&= stage.theatre.autoPick;
  stage.cue("shimmer");
  await stage.tween(rattle, (t) => {
    choice.tilt = t < 1 ? stage.flourish(Math.sin(t * 22) * 0.1) : 0;
    choice.scale = 1 + stage.flourish(t * 0.14);
  });
  choice.prize = event.amount;
  stage.counters.set("picks", { label: "PICKS LEFT", value: event.picks_left });
  stage.note = event.picks_left > 0 ? `Open ${event.picks_left} more` : "No picks left";
  stage.cue("win", 2);
  burst(stage, centreOf(boxes.boxOf(choice)));
  void pulseCounter(stage, "total");
  await Promise.all([
    countWin(stage, event.round_win, rest),
    stage.tween(rest, (t) => {
      choice.scale = 1 + stage.flourish(swell(0.5 + t / 2) * 0.14) * Number(t < 1);
    }),
  ]);
}

async function end(stage: Stage, event: PickEndEvent): Promise<void> {
  const boxes = boxesOf(stage);
  const shut = boxes.chests.filter(({ prize }) => prize === null);
  for (const [index, each] of shut.entries())
    Object.assign(each, { prize: event.unopened[index] ?? null, missed: true });
  stage.note = "The other boxes held these";
  await stage.wait(shut.length > 0 ? others : 0);
  await leaveBonus(stage, "BONUS WIN", event.total, () => boxes.close());
}

export const pick: Handlers<"pick_start" | "pick" | "pick_end"> = {
  pick_start: start,
  pick: open,
  pick_end: end,
};
