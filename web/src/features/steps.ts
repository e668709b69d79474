/** What symbols turn into between landing and paying. */

import type { Cell, ExpandEvent, StepEvent } from "../protocol/record";
import { stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { symbolLabel } from "../skins/art/look";
import { JEWELS } from "../skins/art/pigments";
import { facesOf, keyOf } from "../stage/board";
import { padlockOf } from "../stage/draw-board";
import { easeInOut, lerp, swell } from "../stage/easing";
import type { Face } from "../stage/reel";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { burst, exclaim, inTurn, shake, spotlit, throb } from "./effects";
import type { Handlers } from "./handlers";

const { notice, flip, flipStagger, rest } = TIMINGS.step;

interface Change {
  title: string;
  colour: string;
  /** Whether the cells turn at once, or in a wave. */
  together: boolean;
}

async function turnOver(stage: Stage, cell: Cell, face: Face, colour: string): Promise<void> {
  const halfTurn = (from: number): Promise<void> =>
    stage.tween(flip / 2, (t) => {
      const turned = from + t / 2;
      const pose = {
        scale: 1 + stage.flourish(swell(turned) * 0.2),
        turn: 1 - stage.flourish(swell(turned)),
      };
      stage.board.poses.set(keyOf(cell), pose);
    });
  await halfTurn(0);
  stage.board.setFace(cell, face);
  burst(stage, stage.centre(cell), colour);
  await halfTurn(0.5);
  stage.board.poses.delete(keyOf(cell));
}

async function change(
  stage: Stage,
  event: StepEvent<string>,
  { title, colour, together }: Change,
): Promise<void> {
  const faces = facesOf(event.grid, event.coins);
  const after = ({ col, row }: Cell): Face => cycle(cycle(faces, col), row);
  const label = ({ name }: Face): string => symbolLabel(stage.view, name);
  const { cells } = event;
  const stagger = together ? 0 : Math.min(flipStagger, (flipStagger * 6) / cells.length);
  const turnAll = async (): Promise<void> => {
    const changes = new Set(
      cells.map((cell) => `${label(stage.board.faceAt(cell))} becomes ${label(after(cell))}`),
    );
    stage.cue("shimmer");
    await throb(stage, cells, notice, 2, 0.08);
    stage.note = [...changes].slice(0, 2).join(", ") + (changes.size > 2 ? "…" : "");
    stage.cue("flip");
    await inTurn(stage, cells, stagger, (cell) => turnOver(stage, cell, after(cell), colour));
    await stage.wait(rest);
  };
  if (cells.length > 0)
    await Promise.all([spotlit(stage, cells, turnAll, colour), exclaim(stage, title, notice + flip + rest)]);
  stage.board.setFaces(faces);
}

async function lockReel(stage: Stage, col: number): Promise<void> {
  const top = (): { x: number; y: number } => {
    const { x, y, width } = cycle(stage.layout.reels, col);
    return { x: x + width / 2, y };
  };
  await stage.play("front", TIMINGS.expand.lock / 2, (pen, t) => {
    pen.globalAlpha = t;
    stamp(pen, padlockOf(stage), top(), 1 + stage.flourish(lerp(2.5, 0, t * t)));
  });
  const wild = stage.board.tallWilds.get(col);
  if (wild) wild.stuck = true;
  stage.cue("lock");
  burst(stage, top());
  shake(stage, 0.8);
  await stage.wait(TIMINGS.expand.lock);
}

async function expand(stage: Stage, event: ExpandEvent): Promise<void> {
  const { board } = stage;
  const seeds = [...new Map(event.cells.map((cell) => [cell.col, cell])).values()];
  const fresh = seeds.filter(({ col }) => !board.tallWilds.has(col));
  if (fresh.length > 0) {
    stage.note = event.sticks
      ? "Wilds expand, and stick until the bonus ends"
      : "Wilds expand to fill their reels";
    await spotlit(stage, fresh, () => throb(stage, fresh, TIMINGS.expand.notice));
    stage.cue("grow");
  }
  await inTurn(stage, fresh, 0, async ({ col, row }) => {
    const wild = { name: cycle(cycle(event.grid, col), row), row, growth: 0, stuck: false };
    board.tallWilds.set(col, wild);
    burst(stage, stage.centre({ col, row }));
    await stage.tween(TIMINGS.expand.grow, (t) => {
      wild.growth = easeInOut(t);
    });
    if (event.sticks) await lockReel(stage, col);
  });
  board.setFaces(facesOf(event.grid, event.coins));
}

export const steps: Handlers<"reveal" | "transform" | "upgrade" | "expand"> = {
  reveal: (stage, event) =>
    change(stage, event, { title: "MYSTERY", colour: JEWELS.amethyst, together: event.shared }),
  transform: (stage, event) =>
    change(stage, event, { title: "TRANSFORM", colour: JEWELS.turquoise, together: false }),
  upgrade: (stage, event) =>
    change(stage, event, { title: "UPGRADE", colour: JEWELS.emerald, together: false }),
  expand,
};
