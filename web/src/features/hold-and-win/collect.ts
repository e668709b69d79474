/** The end of the bonus: each coin flies to the total, and each jackpot has its moment. */

import type { HoldEndEvent } from "../../protocol/types";
import { keptWithin } from "../../shared/canvas/pen";
import { keyOf } from "../../stage/board";
import { counterBox } from "../../stage/draw-meters";
import { pictureOf } from "../../stage/draw-symbol";
import type { Stage } from "../../stage/stage";
import { announce } from "../common/banner";
import { leaveBonus, totalCounter } from "../common/bonus";
import { countWin, fly, lightning, pulseCounter } from "../common/effects";
import { celebrateJackpot } from "../common/jackpot";
import { say as sayBonus } from "../common/messages";
import { say } from "./messages";
import { HoldScene } from "./scene";
import { TIMINGS } from "./timings";

/** For a record from a game server of release 1.0.0, which does not give the name. */
const USUAL_FULL_GRID_NAME = "Grand";

export async function collect(stage: Stage, event: HoldEndEvent): Promise<void> {
  const scene = stage.scenes.current(HoldScene);
  const { board, counters } = scene;
  const [before, total] = [stage.win, totalCounter(stage)];
  const uncollected = new Set(event.collected.map(keyOf));
  const flight = TIMINGS.collect * Math.min(1.25, 18 / event.collected.length);
  counters.delete(scene.respins);
  counters.add(total);
  scene.unlocks = [];
  scene.note = stage.isCapped ? sayBonus("maxReached") : say("collecting");
  await stage.wait(TIMINGS.rest);
  board.spotlight = uncollected;
  for (const [index, coin] of event.collected.entries()) {
    if (coin.jackpot !== undefined) await celebrateJackpot(stage, coin.jackpot, coin.value, coin);
    uncollected.delete(keyOf(coin));
    const from = stage.centre(coin);
    // Coins strike the edge of the total, so as not to hide it.
    const to = keptWithin(counterBox(stage, total), { width: 0, height: 0 }, from);
    lightning(stage, from, to, TIMINGS.collect * 0.7);
    await fly(stage, () => pictureOf(stage, board.faceAt(coin)), from, to, flight);
    stage.setWin(Math.min(before + coin.total, event.round_win));
    stage.cue("collect", index);
    stage.emit("spark", to, 7);
    void pulseCounter(stage, total, TIMINGS.collect);
  }
  board.light(null);
  if (event.count_prize) {
    const title = say("coinsHeld", { coins: event.collected.length });
    stage.cue("bigWin");
    await announce(
      stage,
      { title, amount: event.count_prize, rays: stage.skin.colours.bonus },
      TIMINGS.countPaid,
    );
  }
  if (event.full_grid_prize > 0) {
    scene.note = say("filled");
    await celebrateJackpot(stage, event.full_grid_name ?? USUAL_FULL_GRID_NAME, event.full_grid_prize);
  }
  await countWin(stage, event.round_win, TIMINGS.rest);
  stage.wonJackpots.clear();
  await leaveBonus(stage, event.amount);
}
