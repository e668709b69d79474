/** The end of a round: Big, Mega and Epic wins are counted up through each tier that they reach. */

import type { RoundEndEvent, WinTier } from "../protocol/record";
import { type Pen, stamp } from "../shared/canvas/pen";
import { JEWELS } from "../skins/art/pigments";
import { coinHeap } from "../skins/art/regalia";
import { bannerPoint } from "../stage/draw-curtain";
import { clamp, lerp, swell } from "../stage/easing";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { beforeCurtain, drawWings } from "./banner";
import { drawAmount, shake, springIn } from "./effects";
import { reviewWins } from "./wins";

interface Tier {
  word: string;
  colour: string;
  /** How many are thrown while it lasts. */
  coins: number;
}

const TIERS: Partial<Record<WinTier, Tier>> = {
  big: { word: "BIG", colour: JEWELS.amber, coins: 50 },
  mega: { word: "MEGA", colour: JEWELS.amethyst, coins: 75 },
  epic: { word: "EPIC", colour: JEWELS.sapphire, coins: 100 },
};
const TICKS_A_TIER = 26;
const TURN_A_TIER = 0.8;

class Celebration {
  readonly curtain = { colour: "", opacity: 0, angle: 0 };
  private word = "";
  private amount = 0;
  private wordScale = 0;
  private amountScale = 1;

  constructor(private readonly stage: Stage) {}

  readonly draw = (pen: Pen): void => {
    const { stage } = this;
    const { scenery, layout } = stage;
    drawWings(pen, stage, 104, -1);
    stamp(
      pen,
      scenery.kept("heap", () => coinHeap(layout.unit * 84)),
      bannerPoint(stage, 17),
    );
    stamp(pen, scenery.headline("WIN", 16), bannerPoint(stage, 0), this.wordScale);
    stamp(pen, scenery.headline(this.word, 23), bannerPoint(stage, -18), this.wordScale);
    drawAmount(pen, stage, stage.money(this.amount), bannerPoint(stage, 18), 15, this.amountScale);
  };

  countTo(to: number, { word, colour, coins }: Tier, rank: number): Promise<void> {
    const { stage } = this;
    const from = this.amount;
    let [thrown, ticks] = [0, 0];
    this.word = word;
    this.curtain.colour = colour;
    stage.cue("bigWin", rank * 2);
    stage.emit("spark", bannerPoint(stage, -8), 36);
    shake(stage, 1.4);
    return stage.tween(TIMINGS.bigWin.tier, (t) => {
      const due = Math.floor(t * coins);
      this.amount = Math.round(lerp(from, to, t));
      this.wordScale = springIn(stage, t, 0.18);
      this.curtain.opacity = clamp(rank + t * 10);
      this.curtain.angle = (rank + t) * TURN_A_TIER;
      stage.emit("coin", bannerPoint(stage, 18), due - thrown);
      thrown = due;
      if (Math.floor(t * TICKS_A_TIER) > ticks) stage.cue("tick", ticks++ % 10);
    });
  }

  /** The sum is seen for a moment even after a skip. */
  async finish(): Promise<void> {
    const { stage, curtain } = this;
    const { tier, rest, restAfterSkip, leave } = TIMINGS.bigWin;
    const [duration, angle] = [stage.clock.hurried ? restAfterSkip : rest, curtain.angle];
    stage.clock.hurried = false;
    stage.cue("close");
    await stage.tween(duration + leave, (t) => {
      const elapsed = t * (duration + leave);
      this.amountScale = elapsed < leave ? 1 + stage.flourish(swell(elapsed / leave) * 0.18) : 1;
      curtain.angle = angle + (elapsed / tier) * TURN_A_TIER;
      curtain.opacity = 1 - clamp((elapsed - duration) / leave);
    });
  }
}

export async function roundEnd(stage: Stage, { win, thresholds }: RoundEndEvent): Promise<void> {
  const tiers = thresholds.flatMap(({ tier, win: from }) => (TIERS[tier] ? [{ ...TIERS[tier], from }] : []));
  stage.setWin(win);
  if (tiers.length > 0) {
    const celebration = new Celebration(stage);
    await beforeCurtain(stage, celebration.curtain, celebration.draw, async () => {
      for (const [rank, tier] of tiers.entries())
        await celebration.countTo(tiers[rank + 1]?.from ?? win, tier, rank);
      await celebration.finish();
    });
  }
  if (!stage.clock.instant) void reviewWins(stage);
}
