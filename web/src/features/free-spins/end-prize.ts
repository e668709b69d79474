import type { EndPrizeEvent } from "../../protocol/types";
import { darken } from "../../shared/canvas/colour";
import type { Point } from "../../shared/canvas/pen";
import { bannerPoint } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { burst, countWin } from "../common/effects";
import { drawAmount } from "../common/plates";
import { holdLottery, shortlist } from "./lottery";
import { say } from "./messages";
import { TIMINGS } from "./timings";

export function endPrize(stage: Stage, event: EndPrizeEvent): Promise<void> {
  const drawn = event.uncapped_amount ?? event.amount;
  const prizes = shortlist(event.prizes, drawn).sort((a, b) => b - a);
  const size = Math.min(13, 42 / prizes.length);
  const pointOf = (prize: number): Point =>
    bannerPoint(stage.layout, 8 + (prizes.indexOf(prize) - (prizes.length - 1) / 2) * size);
  const { primary } = stage.skin.colours;
  return holdLottery(stage, {
    title: say("closingPrize"),
    options: prizes,
    drawn,
    drawOption(pen, prize, isLit) {
      const colour = isLit ? primary : darken(primary, 0.6);
      drawAmount(pen, stage, stage.money(prize), pointOf(prize), size, isLit ? 1.12 : 0.92, colour);
    },
    onDrawn() {
      burst(stage, pointOf(drawn));
      return countWin(stage, event.round_win, TIMINGS.prizeRest);
    },
  });
}
