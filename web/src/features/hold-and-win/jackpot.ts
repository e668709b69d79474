import type { Picture } from "../../shared/canvas/pen";
import { jackpotColour } from "../../stage/draw-board";
import { bannerPoint } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { announce } from "../common/banner";
import { say } from "./messages";
import { TIMINGS } from "./timings";

export async function announceJackpot(stage: Stage, name: string, amount: number): Promise<void> {
  stage.wonJackpots.add(name);
  stage.cue("bigWin");
  stage.emit("coin", bannerPoint(stage.layout, 20), 30);
  const rays = jackpotColour(stage, name);
  const emblem = (): Picture => stage.sprites.looseCoin(stage.layout.unit * 28, rays);
  const title = say("jackpot", { name: name.toUpperCase() });
  await announce(stage, { title, amount, rays, emblem }, TIMINGS.jackpot);
}
