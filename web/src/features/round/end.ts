/** The end of a round: Big, Mega and Epic wins are counted up through each tier that they reach, and a max win crowns them. */

import type { RoundEndEvent, WinTier } from "../../protocol/types";
import { type Pen, type Point, stamp } from "../../shared/canvas/pen";
import { clamp, lerp, swell } from "../../shared/easing";
import { bannerPoint } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { sumUpChain } from "../cascade/chain";
import { beforeCurtain, drawCrest, drawTitle } from "../common/banner";
import { lightning, shake } from "../common/effects";
import { say as sayBonus } from "../common/messages";
import { drawAmount, springIn } from "../common/plates";
import { repeat } from "../common/sequence";
import { reviewWins } from "../spin/wins";
import { say } from "./messages";
import { TIMINGS } from "./timings";

/** The tiers that are celebrated, and how many coins are thrown while each lasts. */
const COINS = { big: 50, mega: 75, epic: 100 };
const TICKS_A_TIER = 26;
const TURN_A_TIER = 0.8;
const MAX_WIN = { coins: 180, bolts: 12, reach: 46, shrink: 0.84 };

type GreatTier = keyof typeof COINS;

const isGreat = (tier: WinTier): tier is GreatTier => tier in COINS;

function makeRoomForRibbon(pen: Pen, { x, y }: Point): void {
  const { shrink } = MAX_WIN;
  pen.transform(shrink, 0, 0, shrink, x * (1 - shrink), y * (1 - shrink));
}

class Celebration {
  readonly curtain = { colour: "", opacity: 0, angle: 0 };
  private headline = "";
  private ribbon = "";
  private amount = 0;
  private headlineScale = 0;
  private amountScale = 1;

  constructor(private readonly stage: Stage) {}

  readonly draw = (pen: Pen): void => {
    const { stage } = this;
    const { skin, sprites, layout } = stage;
    const [upper = "", lower = ""] = this.headline.split("\n");
    if (this.ribbon) makeRoomForRibbon(pen, bannerPoint(layout, -22));
    drawCrest(pen, stage, 104, -1);
    stamp(
      pen,
      sprites.kept("heap", () => skin.coinHeap(layout.unit * 84)),
      bannerPoint(stage.layout, 17),
    );
    stamp(pen, sprites.headline(lower, 16), bannerPoint(stage.layout, 0), this.headlineScale);
    stamp(pen, sprites.headline(upper, 23), bannerPoint(stage.layout, -18), this.headlineScale);
    drawAmount(pen, stage, stage.money(this.amount), bannerPoint(stage.layout, 18), 15, this.amountScale);
    if (this.ribbon) drawTitle(pen, stage, this.ribbon, 33, this.headlineScale * 0.72);
  };

  async countTo(to: number, tier: GreatTier, rank: number): Promise<void> {
    const { stage } = this;
    const [from, duration] = [this.amount, TIMINGS.bigWin.tier];
    this.headline = say(tier);
    this.curtain.colour = stage.skin.colours.tiers[tier];
    stage.cue("bigWin", rank * 2);
    stage.emit("spark", bannerPoint(stage.layout, -8), 36);
    shake(stage, 1.4);
    await Promise.all([
      stage.tween(duration, (t) => {
        this.amount = Math.round(lerp(from, to, t));
        stage.raiseMeter(this.amount);
        this.headlineScale = springIn(stage, t, 0.18);
        this.curtain.opacity = clamp(rank + t * 10);
        this.curtain.angle = (rank + t) * TURN_A_TIER;
      }),
      repeat(stage, COINS[tier], duration, () => stage.emit("coin", bannerPoint(stage.layout, 18), 1)),
      repeat(stage, TICKS_A_TIER, duration, (tick) => stage.cue("tick", tick % 10)),
    ]);
  }

  /** Lightning strikes the sum, and coins rain from both sides. */
  async crown(win: number): Promise<void> {
    const { stage, curtain } = this;
    const [{ slam, bolt }, { angle, opacity }] = [TIMINGS.maxWin, curtain];
    const centre = (): Point => bannerPoint(stage.layout, 8);
    const around = (turn: number, below: number): Point => {
      const { x, y } = bannerPoint(stage.layout, below);
      return { x: x + Math.cos(turn) * MAX_WIN.reach * stage.layout.unit, y };
    };
    this.headline = say("max");
    this.ribbon = say("maxTimes", { times: stage.view.max_win ?? 0 });
    this.amount = win;
    curtain.colour = stage.skin.colours.tiers.max;
    stage.raiseMeter(win);
    stage.cue("fanfare");
    stage.cue("bigWin", 6);
    shake(stage, 2.6);
    await Promise.all([
      stage.tween(slam, (t) => {
        this.headlineScale = springIn(stage, t, 0.12) * 1.15;
        curtain.opacity = clamp(opacity + t * 10);
        curtain.angle = angle + t * 3 * TURN_A_TIER;
      }),
      repeat(stage, MAX_WIN.coins, slam, (coin) => stage.emit("coin", around(coin * Math.PI, 22), 1)),
      repeat(stage, MAX_WIN.bolts, slam - bolt, (strike) =>
        lightning(stage, around(strike * 2.4, -44), centre(), bolt),
      ),
    ]);
  }

  /** The sum is seen for a moment even after a skip. */
  async finish(): Promise<void> {
    const { stage, curtain } = this;
    const { tier, rest, restAfterSkip, leave } = TIMINGS.bigWin;
    const [duration, angle] = [stage.clock.hurried ? restAfterSkip : rest, curtain.angle];
    stage.clock.setHurried(false);
    stage.cue("close");
    await stage.tween(duration + leave, (t) => {
      const elapsed = t * (duration + leave);
      this.amountScale = elapsed < leave ? 1 + stage.flourish(swell(elapsed / leave) * 0.18) : 1;
      curtain.angle = angle + (elapsed / tier) * TURN_A_TIER;
      curtain.opacity = 1 - clamp((elapsed - duration) / leave);
    });
  }
}

export async function roundEnd(
  stage: Stage,
  { win, tier, thresholds, max_win }: RoundEndEvent,
): Promise<void> {
  const tiers = thresholds.flatMap(({ tier, win: from }) => (isGreat(tier) ? [{ tier, from }] : []));
  const isCrowned = max_win && tier !== "return";
  if (tiers.length > 0 || isCrowned) {
    const celebration = new Celebration(stage);
    await beforeCurtain(stage, celebration.curtain, celebration.draw, async () => {
      for (const [rank, { tier }] of tiers.entries())
        await celebration.countTo(tiers[rank + 1]?.from ?? win, tier, rank);
      if (isCrowned) await celebration.crown(win);
      await celebration.finish();
    });
  }
  stage.setWin(win);
  stage.raiseMeter(win);
  sumUpChain(stage);
  if (max_win) stage.scene.note = sayBonus("maxReached");
  else if (!stage.clock.instant) void reviewWins(stage, tier !== "return");
}
