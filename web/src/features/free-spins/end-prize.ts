import type { EndPrizeEvent } from "../../protocol/types";
import { darken } from "../../shared/canvas/colour";
import type { Pen, Point } from "../../shared/canvas/pen";
import { during, easeOut } from "../../stage/easing";
import { bannerPoint } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { beforeCurtain, drawTitle } from "../common/banner";
import { burst, countWin } from "../common/effects";
import { drawAmount } from "../common/plates";
import { say } from "./messages";
import { TIMINGS } from "./timings";

const { prizeDraw, prizeRest } = TIMINGS;
const MOST_PRIZES_SHOWN = 5;
const PRIZE_LAPS = 4;
/** The share of `easeOut` that the light follows, so that it is still moving at the end. */
const EASED = 0.8;

/** When the light has come this share of its way. */
function timeOf(share: number): number {
  return (prizeDraw * (1 - Math.cbrt(1 - share * easeOut(EASED)))) / EASED;
}

/** A light runs down the prizes, slows, and stops on the one drawn. */
export async function endPrize(stage: Stage, event: EndPrizeEvent): Promise<void> {
  const drawn = event.uncapped_amount ?? event.amount;
  const others = [...new Set(event.prizes)].filter((prize) => prize !== drawn);
  const prizes = [drawn, ...others.slice(0, MOST_PRIZES_SHOWN - 1)].sort((a, b) => b - a);
  const hops = prizes.length * PRIZE_LAPS + prizes.indexOf(drawn);
  const size = Math.min(13, 42 / prizes.length);
  const pointOf = (index: number): Point =>
    bannerPoint(stage.layout, 8 + (index - (prizes.length - 1) / 2) * size);
  const { primary } = stage.skin.colours;
  const curtain = { colour: primary, opacity: 0, angle: null };
  let lit = -1;

  const draw = (pen: Pen): void => {
    drawTitle(pen, stage, say("closingPrize"), -23);
    for (const [index, prize] of prizes.entries()) {
      pen.globalAlpha = curtain.opacity * (index === lit ? 1 : 0.6);
      drawAmount(
        pen,
        stage,
        stage.money(prize),
        pointOf(index),
        size,
        index === lit ? 1.12 : 0.92,
        index === lit ? primary : darken(primary, 0.6),
      );
    }
  };
  const hopTo = async (hop: number): Promise<void> => {
    await stage.wait(timeOf(hop / hops));
    lit = hop % prizes.length;
    stage.cue("tick", lit);
  };
  const drawPrize = async (): Promise<void> => {
    await Promise.all([
      stage.tween(prizeDraw, (t) => {
        curtain.opacity = during(t, 0, 0.1);
      }),
      ...Array.from({ length: stage.calm ? 0 : hops + 1 }, (_, hop) => hopTo(hop)),
    ]);
    lit = prizes.indexOf(drawn);
    stage.cue("win", 3);
    burst(stage, pointOf(lit));
    await countWin(stage, event.round_win, prizeRest);
  };
  await beforeCurtain(stage, curtain, draw, drawPrize);
}
