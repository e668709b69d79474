/** The wins on a board: traced, explained where factors or splits counted, and added up. */

import { language } from "../../i18n/language";
import type { Win, WinsEvent } from "../../protocol/types";
import type { Pen, Point } from "../../shared/canvas/pen";
import { during, easeOut, swell } from "../../shared/easing";
import type { Stage } from "../../stage/stage";
import { chainWins } from "../cascade/wins";
import { act, actingTime } from "../common/acting";
import { burst, countWin, fly, spotlit } from "../common/effects";
import { factorBadge, springIn } from "../common/plates";
import { inTurn } from "../common/sequence";
import { collect, Takings } from "./collect";
import { workingOf } from "./factors";
import { unfill } from "./fill";
import { cellsOf, drawMarks, drawSplits, framedCells } from "./marks";
import { say } from "./messages";
import { TIMINGS } from "./timings";
import { drawWinPlate, platePlaceFor } from "./win-plate";
import { describe, isCollect, summarise, working } from "./win-words";

const { trace, count, rest, quiet, factor, explain, review } = TIMINGS.wins;
/** More explanations than this are a wait. */
const MOST_EXPLAINED = 2;
const MOST_REVIEWED = 8;

/** Shows a win as it would be plain, then flies each factor into it. */
async function explainWin(stage: Stage, win: Win, event: WinsEvent): Promise<void> {
  const { celebrate } = event;
  const { amount, factors, isUneven } = workingOf(stage, win, event);
  const plate = { amount, scale: 1 };
  const place = (): Point => platePlaceFor(stage, win.cells).centre;
  const draw = (pen: Pen): void => {
    drawMarks(pen, stage, [win], 1, celebrate);
    drawSplits(pen, stage, win);
    drawWinPlate(pen, stage, win.cells, plate.amount, plate.scale);
  };
  const multiply = async (): Promise<void> => {
    await stage.wait(isUneven ? explain + factor : explain);
    await inTurn(
      stage,
      factors,
      Math.min(factor / 3, factor / factors.length),
      async ({ by, from }, index) => {
        await fly(stage, () => factorBadge(stage, by), from, place(), factor, 0.8);
        if (!celebrate) return;
        stage.cue("collect", index * 2);
        burst(stage, place());
      },
    );
    plate.amount = win.amount;
    await stage.tween(explain, (t) => {
      plate.scale = 1 + stage.flourish(swell(during(t, 0, 0.5)) * 0.2);
    });
  };
  stage.scene.note = isUneven ? working(stage, win, plate.amount) : describe(stage, win);
  const show = (): Promise<void> =>
    stage.paintDuring("back", draw, () =>
      Promise.all([multiply(), celebrate && act(stage, win.cells, explain * 2)]),
    );
  await spotlit(stage, win.cells, show, undefined, framedCells([win]));
}

async function applaud(stage: Stage, event: WinsEvent, counted: boolean): Promise<void> {
  const cells = cellsOf(event.wins);
  const duration = actingTime(stage, cells, trace + count + rest);
  const [countFrom, countTo] = [trace / 2 / duration, (trace + count) / duration];
  // The lines run behind the symbols that act, so as not to cross their faces.
  const drawPaths = (pen: Pen, t: number): void =>
    drawMarks(pen, stage, event.wins, during(t, 0, trace / duration), true);
  const drawPlate = (pen: Pen, t: number): void => {
    if (t < countFrom || event.awaits_count_up) return;
    const amount = counted ? event.amount : Math.round(event.amount * easeOut(during(t, countFrom, countTo)));
    drawWinPlate(pen, stage, cells, amount, springIn(stage, t - countFrom, 0.16));
  };
  stage.cue("win", Math.min(event.wins.length, 4));
  for (const cell of cells) stage.emit("mote", stage.centre(cell), 5);
  const show = (): Promise<unknown> =>
    Promise.all([
      stage.play("board", duration, drawPaths),
      stage.play("back", duration, drawPlate),
      act(stage, cells, duration),
      countWin(stage, event.round_win, trace + count),
    ]);
  await spotlit(stage, cells, show, undefined, framedCells(event.wins));
}

/** A return of no more than the stake is shown plainly, with no light, sparks or tune. */
async function acknowledge(stage: Stage, event: WinsEvent): Promise<void> {
  stage.board.light(cellsOf(event.wins));
  stage.setWin(event.round_win);
  await stage.play("back", quiet, (pen, t) => drawMarks(pen, stage, event.wins, during(t, 0, 0.4), false));
  stage.board.light(null);
}

async function pay(stage: Stage, event: WinsEvent): Promise<void> {
  const bestFirst = event.wins.toSorted((a, b) => b.amount - a.amount);
  const special = bestFirst
    .filter((win) => !isCollect(win))
    .filter(
      (win, rank) => win.factors.length + win.splits.length > 0 || (rank === 0 && event.multiplier !== 1),
    );
  const explained = special.length + bestFirst.filter(isCollect).length;
  stage.scene.wins = bestFirst;
  for (const win of special.slice(0, MOST_EXPLAINED)) await explainWin(stage, win, event);
  stage.scene.note = event.awaits_count_up
    ? say("winsAhead", { count: bestFirst.length })
    : summarise(stage, event);
  if (!event.celebrate) await acknowledge(stage, event);
  else if (explained === 1 && bestFirst.length === 1) await countWin(stage, event.round_win, rest);
  else await applaud(stage, { ...event, wins: bestFirst }, explained > 0);
  stage.scene.note = summarise(stage, event);
}

export async function wins(stage: Stage, paid: WinsEvent): Promise<void> {
  // The board shows all that it won. Only the meter stops at the max win.
  const event = { ...paid, amount: paid.uncapped_amount ?? paid.amount };
  if (stage.scene.chain) return chainWins(stage, event);
  const takings = event.wins.filter(isCollect).map((win) => new Takings(stage, win, event));
  const drawTakings = (pen: Pen): void => {
    for (const each of takings) each.draw(pen);
  };
  await stage.paintDuring("back", drawTakings, async () => {
    await collect(stage, takings, event);
    await pay(stage, event);
  });
  await unfill(stage);
}

/** Once the round is over, goes through its last wins one by one, and then lets the stage rest. */
export async function reviewWins(stage: Stage, isCelebrated: boolean): Promise<void> {
  if (stage.scene.wins.length < 2) return;
  const [summary, wording] = [stage.scene.note, language.value];
  for (const win of stage.scene.wins.slice(0, MOST_REVIEWED)) {
    stage.scene.note = describe(stage, win);
    stage.board.light(win.cells);
    await Promise.all([
      stage.play("board", actingTime(stage, isCelebrated ? win.cells : [], review), (pen, t) =>
        drawMarks(pen, stage, [win], during(t, 0, 0.25), false),
      ),
      isCelebrated && act(stage, win.cells, review),
    ]);
  }
  stage.board.light(null);
  stage.scene.note = language.value === wording ? summary : null;
  stage.theatre.wake();
}
