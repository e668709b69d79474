/** The wins of one board of a chain, shown all at once and briefly, since more may follow. */

import type { WinsEvent } from "../../protocol/types";
import type { Pen } from "../../shared/canvas/pen";
import { during, plateau, swell } from "../../shared/easing";
import type { Stage } from "../../stage/stage";
import { actOnce } from "../common/acting";
import { burst, countWin, drawFrames, fly, pulseCounter } from "../common/effects";
import { factorBadge, springIn } from "../common/plates";
import { cellsOf, drawMarks, drawSplits, framedCells } from "../spin/marks";
import { summarise } from "../spin/win-words";
import { chainOf, countSpinWin } from "./chain";
import { drawTags, placed, type Tag, tagsFor } from "./tags";
import { paceOn, TIMINGS } from "./timings";

const { celebrated, quiet, beforeFactors, factor } = TIMINGS.wins;
const HIGHEST_TUNE = 6;
/** Less than for a lone win, since the player is already looking for the next. */
const DIMNESS = 0.66;

/** Flies each win's factors into its plate, which then shows what it pays. */
async function multiply(stage: Stage, tags: Tag[], flight: number, celebrate: boolean): Promise<void> {
  const flights = placed(stage, tags).flatMap(([{ factors }, to]) =>
    factors.map((each) => ({ ...each, to })),
  );
  await Promise.all(
    flights.map(({ by, from, to }) => fly(stage, () => factorBadge(stage, by), from, to, flight, 0.7)),
  );
  for (const tag of tags) tag.amount = tag.win.amount;
  if (!celebrate || flights.length === 0) return;
  stage.cue("collect", chainOf(stage).board);
  for (const { to } of flights) burst(stage, to);
}

export async function chainWins(stage: Stage, event: WinsEvent): Promise<void> {
  const { board, scene } = stage;
  const { celebrate, spin_win = 0 } = event;
  const chain = chainOf(stage);
  const wins = event.wins.toSorted((a, b) => b.amount - a.amount);
  const [cells, framed, tags] = [cellsOf(wins), framedCells(wins), tagsFor(stage, wins, event)];
  const pace = paceOn(chain.board);
  const lead = tags.some(({ factors }) => factors.length > 0) ? (beforeFactors + factor) / pace : 0;
  const duration = lead * 0.6 + (celebrate ? celebrated : quiet) / pace;

  const drawUnder = (pen: Pen, t: number): void => {
    drawMarks(pen, stage, wins, during(t, 0, 0.35), celebrate);
    pen.globalAlpha = plateau(t, 0.08);
    if (celebrate) drawFrames(pen, stage, framed);
  };
  const drawOver = (pen: Pen, t: number): void => {
    const beat = lead && stage.flourish(swell(during(t * duration, lead, lead + 240)) * 0.2);
    pen.globalAlpha = plateau(t, 0.05);
    for (const win of wins) drawSplits(pen, stage, win);
    drawTags(pen, stage, tags, springIn(stage, t, 0.16) + beat);
  };
  const addUp = async (): Promise<void> => {
    await stage.wait(lead ? beforeFactors / pace : 0);
    await multiply(stage, tags, factor / pace, celebrate);
    const count = celebrate ? (duration - lead) * 0.6 : 0;
    if (celebrate) void pulseCounter(stage, chain.win);
    await Promise.all([countSpinWin(stage, spin_win, count), countWin(stage, event.round_win, count)]);
  };

  chain.isCelebrated = celebrate;
  scene.wins = wins;
  scene.note = summarise(stage, event);
  if (celebrate) stage.cue("win", Math.min(chain.board, HIGHEST_TUNE));
  // Bombs stay bright, since they are about to matter.
  board.light([...cells, ...board.bombs]);
  await Promise.all([
    // The light comes and goes with every board, and would flicker if it did so at a stroke.
    stage.tween(duration, (t) => {
      board.dimness = DIMNESS * plateau(t, 0.12);
    }),
    stage.play("board", duration, drawUnder),
    stage.play("back", duration, drawOver),
    celebrate && actOnce(stage, cells, duration),
    addUp(),
  ]);
  board.light(null);
}
