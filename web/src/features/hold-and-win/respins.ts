import type { Coin, HoldRespinEvent, HoldStartEvent } from "../../protocol/types";
import { centreOf, stamp } from "../../shared/canvas/pen";
import { facesOf, keyOf } from "../../stage/board";
import { counterBox } from "../../stage/draw-meters";
import { swell } from "../../stage/easing";
import type { Counter } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { emblemOf, enterBonus } from "../common/bonus";
import { burst, gleam, pulseCounter, shake } from "../common/effects";
import { exclaim } from "../common/plates";
import { landReels, startReels } from "../common/reels";
import { inTurn } from "../common/sequence";
import { say } from "./messages";
import { HoldScene, MOST_LAMPS } from "./scene";
import { TIMINGS } from "./timings";

const { lock, lockStagger, lastRespin, refill, rest } = TIMINGS;
const HEARTBEATS = 3;

/** Lifts a coin off its reel, and slams it into place. */
async function lockCoin(stage: Stage, coin: Coin, index: number): Promise<void> {
  const { board, held, tally } = stage.scenes.current(HoldScene);
  const key = keyOf(coin);
  held.set(key, coin);
  await stage.tween(lock * 0.6, (t) =>
    board.poses.set(key, { scale: 1 + stage.flourish(swell(t ** 1.8) * 0.4) }),
  );
  board.poses.delete(key);
  stage.cue("lock", index);
  burst(stage, stage.centre(coin));
  shake(stage, 0.9);
  tally.value = held.size;
  if (coin.jackpot !== undefined) stage.wonJackpots.add(coin.jackpot);
  await stage.wait(lock * 0.4);
}

export async function start(stage: Stage, event: HoldStartEvent): Promise<void> {
  const { symbol, coins, respins_left: respins } = event;
  const banner = { title: say("title"), detail: say("detail", { respins }), emblem: emblemOf(stage, symbol) };
  await enterBonus(stage, banner, () => new HoldScene(stage, event));
  const stagger = Math.min(lockStagger, (lockStagger * 10) / coins.length);
  await inTurn(stage, coins, stagger, (coin, index) => lockCoin(stage, coin, index));
}

/** The board's frame beats red, like a heart. */
async function holdBreath(stage: Stage, respins: Counter): Promise<void> {
  void exclaim(stage, say("lastRespin"), lastRespin);
  for (let beat = 0; beat < HEARTBEATS; beat++) {
    stage.cue("heartbeat");
    void pulseCounter(stage, respins);
    await stage.play("board", lastRespin / HEARTBEATS, (pen, t) => {
      pen.globalAlpha = stage.calm ? 0.7 : swell(t ** 0.6);
      for (const reel of stage.layout.reels)
        stamp(pen, stage.sprites.litFrame(reel, stage.skin.colours.alarm.frame), centreOf(reel));
    });
  }
}

export async function respin(stage: Stage, event: HoldRespinEvent): Promise<void> {
  const { held, respins, strip, fullReels } = stage.scenes.current(HoldScene);
  respins.alarm = respins.value === 1;
  respins.value -= 1;
  startReels(stage, [strip], fullReels);
  void gleam(stage);
  if (respins.alarm) await holdBreath(stage, respins);
  await landReels(stage, facesOf(event.grid, event.coins), [], (col) =>
    inTurn(
      stage,
      event.new_coins.filter((coin) => coin.col === col),
      lockStagger,
      (coin) => lockCoin(stage, coin, held.size),
    ),
  );
  respins.alarm = false;
  while (event.refilled && respins.value < Math.min(event.respins_left, MOST_LAMPS)) {
    stage.cue("refill", respins.value++);
    stage.emit("spark", centreOf(counterBox(stage, respins)), 8);
    await pulseCounter(stage, respins, refill * 1.6);
  }
  respins.value = event.respins_left;
  await stage.wait(rest);
}
