import type {
  EndPrizeEvent,
  FreeSpinEvent,
  FreeStartEvent,
  RetriggerEvent,
  SpinsEndEvent,
} from "../protocol/record";
import { darken } from "../shared/canvas/colour";
import { centreOf, type Pen } from "../shared/canvas/pen";
import { bannerPoint } from "../stage/draw-curtain";
import { counterBox } from "../stage/draw-meters";
import { during, easeOut } from "../stage/easing";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { beforeCurtain, drawTitle } from "./banner";
import { emblemOf, enterBonus, leaveBonus, showTotal } from "./bonus";
import { burst, countWin, drawAmount, exclaim, fly, pulseCounter, spotlit, throb } from "./effects";
import type { Handlers } from "./handlers";

const { between, retrigger: retriggerTime, prizeDraw, prizeRest } = TIMINGS.free;
const MOST_PRIZES_SHOWN = 5;
const PRIZE_LAPS = 4;

const freeSpinsText = (spins: number): string => `${spins} FREE ${spins === 1 ? "SPIN" : "SPINS"}`;

function setCounters(stage: Stage, spins: number, multiplier: number): void {
  stage.counters.set("spins", { label: "SPINS LEFT", value: spins });
  if (multiplier !== 1 || stage.counters.has("multiplier")) {
    stage.counters.set("multiplier", { label: "ALL WINS", value: multiplier, format: (by) => `×${by}` });
  }
  showTotal(stage);
}

function start(stage: Stage, { spins, multiplier }: FreeStartEvent): Promise<void> {
  const scatter = stage.view.symbols.find(({ role }) => role === "scatter");
  const banner = {
    title: freeSpinsText(spins),
    detail: multiplier === 1 ? "The reels spin at no cost" : `Every win pays ×${multiplier}`,
    ...(scatter && { emblem: emblemOf(stage, scatter.name) }),
  };
  return enterBonus(stage, banner, () => setCounters(stage, spins, multiplier));
}

async function freeSpin(stage: Stage, event: FreeSpinEvent): Promise<void> {
  await stage.wait(between);
  setCounters(stage, event.spins_left, event.multiplier);
  stage.note = `Free spin ${event.number}`;
  void pulseCounter(stage, "spins");
}

async function retrigger(stage: Stage, { spins, spins_left, cells }: RetriggerEvent): Promise<void> {
  const added = `+${spins}`;
  stage.cue(cells.length > 0 ? "trigger" : "refill");
  stage.note = cells.length > 0 ? "The free spins are triggered again" : "A win earns another spin";
  await Promise.all([
    exclaim(stage, `+${freeSpinsText(spins)}`, retriggerTime),
    cells.length > 0 && spotlit(stage, cells, () => throb(stage, cells, retriggerTime, 3)),
  ]);
  const target = centreOf(counterBox(stage, "spins"));
  await fly(
    stage,
    () => stage.scenery.headline(added, 12),
    centreOf(stage.layout.board),
    target,
    TIMINGS.bonus.fly,
  );
  const counter = stage.counters.get("spins");
  if (counter) counter.value = spins_left;
  stage.cue("collect", 4);
  burst(stage, target);
  await pulseCounter(stage, "spins");
}

/** A light runs down the prizes, slows, and stops on the one drawn. */
async function endPrize(stage: Stage, event: EndPrizeEvent): Promise<void> {
  const others = [...new Set(event.prizes)].filter((prize) => prize !== event.amount);
  const prizes = [event.amount, ...others.slice(0, MOST_PRIZES_SHOWN - 1)].sort((a, b) => b - a);
  const hops = stage.calm ? 0 : prizes.length * PRIZE_LAPS + prizes.indexOf(event.amount);
  const size = Math.min(13, 42 / prizes.length);
  const pointOf = (index: number) => bannerPoint(stage, 8 + (index - (prizes.length - 1) / 2) * size);
  const { primary } = stage.scenery.look.palette;
  const curtain = { colour: primary, opacity: 0, angle: null };
  let lit = -1;

  const draw = (pen: Pen): void => {
    drawTitle(pen, stage, "CLOSING PRIZE", -23);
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
  const drawPrize = async (): Promise<void> => {
    await stage.tween(prizeDraw, (t) => {
      const now = hops ? Math.floor((easeOut(t * 0.8) / easeOut(0.8)) * hops) % prizes.length : -1;
      if (now !== lit) stage.cue("tick", now);
      lit = now;
      curtain.opacity = during(t, 0, 0.1);
    });
    lit = prizes.indexOf(event.amount);
    stage.cue("win", 3);
    burst(stage, pointOf(lit));
    await countWin(stage, event.round_win, prizeRest);
  };
  await beforeCurtain(stage, curtain, draw, drawPrize);
}

function end(stage: Stage, { spins, total }: SpinsEndEvent<"free_end">): Promise<void> {
  stage.wins = [];
  return leaveBonus(stage, `${freeSpinsText(spins)} PAID`, total, () => {
    for (const wild of stage.board.tallWilds.values()) wild.stuck = false;
  });
}

export const freeSpins: Handlers<"free_start" | "free_spin" | "retrigger" | "end_prize" | "free_end"> = {
  free_start: start,
  free_spin: freeSpin,
  retrigger,
  end_prize: endPrize,
  free_end: end,
};
