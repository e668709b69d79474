/** What each kind of special is seen to do. */

import type { Cell, Coin, Effect, HoldSpecialEvent } from "../../protocol/types";
import { centreOf, type Picture, type Size } from "../../shared/canvas/pen";
import { lerp } from "../../shared/easing";
import { keyOf } from "../../stage/board";
import { counterBox } from "../../stage/draw-meters";
import { pictureOf } from "../../stage/draw-symbol";
import type { Stage } from "../../stage/stage";
import { burst, flashFrame, fly, lightning, pulseCounter, throb } from "../common/effects";
import { orb } from "./art";
import { say } from "./messages";
import { HoldScene, lampsFor } from "./scene";
import { TIMINGS } from "./timings";
import { type Pace, staggerOf, underSign, volley } from "./volley";

/** Each value on the way is a picture to paint, so a count-up does not change on every frame. */
const COUNT_STEP = 55;

type Deed = (stage: Stage, event: HoldSpecialEvent, pace: Pace) => Promise<void>;

/** The coin in a cell, as the event leaves it. */
export function coinAfter({ coins }: HoldSpecialEvent, cell: Cell): Coin {
  const coin = coins.find((each) => keyOf(each) === keyOf(cell));
  if (!coin) throw new Error("A special acted on a cell that has no coin.");
  return coin;
}

async function countUp(stage: Stage, coin: Coin, duration: number, beats = 1): Promise<void> {
  const scene = stage.scenes.current(HoldScene);
  const from = scene.board.faceAt(coin).value ?? 0;
  const steps = Math.ceil(duration / COUNT_STEP);
  await Promise.all([
    throb(stage, [coin], duration, beats, 0.2),
    stage.tween(duration, (t) =>
      scene.hold({ ...coin, value: Math.round(lerp(from, coin.value, Math.ceil(t * steps) / steps)) }),
    ),
  ]);
}

function orbSize({ layout }: Stage): Size {
  const side = Math.round(layout.symbol * 0.42);
  return { width: side, height: side };
}

const gather: Deed = async (stage, event, pace) => {
  if (event.targets.length === 0) return;
  const { board } = stage;
  const arrivals = staggerOf(event, pace) * (event.targets.length - 1) + pace.count;
  const shots = volley(stage, event, pace, (target) => ({
    from: target,
    to: event,
    picture: () => pictureOf(stage, board.faceAt(target)),
    endScale: 0.3,
  }));
  const count = async (): Promise<void> => {
    await stage.wait(pace.flight);
    await countUp(stage, coinAfter(event, event), arrivals, Math.ceil(arrivals / pace.count));
    burst(stage, stage.centre(event), stage.skin.specialColour(event.symbol));
    await stage.wait(pace.count);
  };
  const worth = (): string => stage.money(board.faceAt(event).value ?? 0);
  await underSign(stage, event, worth, () => Promise.all([shots, count()]));
};

function sendOut(stage: Stage, event: HoldSpecialEvent, pace: Pace, sign: string): Promise<void> {
  const colour = stage.skin.specialColour(event.symbol);
  const receive = (target: Cell): Promise<unknown> =>
    Promise.all([
      flashFrame(stage, target, pace.count, colour),
      countUp(stage, coinAfter(event, target), pace.count),
    ]);
  const shots = volley(stage, event, pace, (target) => ({
    from: event,
    to: target,
    picture: () => stage.sprites.artwork(orb(colour), orbSize(stage)),
    endScale: 1,
    onArrival: () => receive(target),
  }));
  return underSign(
    stage,
    event,
    () => sign,
    () => shots,
  );
}

const addRespin: Deed = async (stage, event) => {
  const { respins } = stage.scenes.current(HoldScene);
  const colour = stage.skin.specialColour(event.symbol);
  const [from, to] = [stage.centre(event), centreOf(counterBox(stage, respins))];
  const gift = (): Picture => stage.sprites.headline(say("added", { amount: "1" }), 10);
  lightning(stage, from, to, TIMINGS.toCounter * 0.8, colour);
  await fly(stage, gift, from, to, TIMINGS.toCounter, 0.7, colour);
  if (respins.lamps) respins.lamps = lampsFor(respins.lamps + 1);
  respins.value = event.respins_left;
  stage.cue("refill", respins.value);
  burst(stage, to, colour);
  await pulseCounter(stage, respins);
};

export const DEEDS: Record<Effect, Deed> = {
  collect: gather,
  pay: (stage, event, pace) =>
    sendOut(stage, event, pace, say("added", { amount: stage.money(event.amount) })),
  multiply: (stage, event, pace) => sendOut(stage, event, pace, say("times", { factor: event.factor })),
  extra_respin: addRespin,
};
