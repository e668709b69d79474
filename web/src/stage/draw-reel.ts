/** A reel on the move: its tape spins, or its symbols fall. */

import { type Box, type Pen, stamp, TURN } from "../shared/canvas/pen";
import { during, lerp } from "../shared/easing";
import { clipped, DIMMED, drawSymbol, drawTile, fitted } from "./draw-symbol";
import type { Fall } from "./fall";
import { boxOnReel } from "./layout";
import { EMPTY, type Face, REEL_SPEED, type Reel } from "./reel";
import type { Stage } from "./stage";

/** Symbols that wait to drop out hover, which shows only if the record is slow to come. In milliseconds. */
const HOVER = { after: 120, rise: 400, period: 700 };
/** As a share of the reel. */
const HOVER_HEIGHT = 0.012;
const CALM_FADE = 200;

function drawTape(pen: Pen, stage: Stage, reel: Reel, box: Box): void {
  const { skin, sprites, scene, calm, clock } = stage;
  const motion = reel.motionAt(clock.read("reels"));
  // Under reduced motion the tape stands still, and its blur alone says that it spins.
  const { position, rows } = calm ? { position: 0, rows: reel.faces.length } : motion;
  const fast = calm || motion.speed > REEL_SPEED.slow * 1.3;
  const leaping: (() => void)[] = [];
  clipped(pen, box, () => {
    for (let place = Math.ceil(position); place > position - rows; place--) {
      const face = reel.faceAt(place);
      if (face === EMPTY) continue;
      const cell = boxOnReel(box, position - place, rows);
      const { impact } = motion;
      if (fast) {
        drawTile(pen, stage, face, cell);
        fitted(pen, stage, cell, (centre) =>
          stamp(pen, sprites.blurred(face.name, scene.isGhost(face)), centre),
        );
      } else if (!impact || position - place < -0.5 || scene.isGhost(face))
        drawSymbol(pen, stage, face, cell);
      else if (skin.stature(face.name) === "wild" && !stage.layout.stretches)
        leaping.push(() => drawSymbol(pen, stage, face, cell, impact));
      else drawSymbol(pen, stage, face, cell, impact);
    }
  });
  // A wild leaps out of its reel.
  for (const draw of leaping) draw();
}

function drawFall(pen: Pen, stage: Stage, fall: Fall<Face>, box: Box, age: number): void {
  const wave = (1 - Math.cos((age / HOVER.period) * TURN)) / 2;
  const hover = fall.isLeaving ? during(age, HOVER.after, HOVER.rise) * wave * HOVER_HEIGHT * fall.rows : 0;
  pen.globalAlpha = lerp(1, DIMMED, fall.dimness);
  for (const piece of fall.pieces) {
    const { row, impact } = fall.placeOf(piece);
    if (row <= -1 || row >= fall.rows) continue;
    drawSymbol(pen, stage, piece.load, boxOnReel(box, row + hover, fall.rows), impact % 1);
  }
}

/** Nothing moves: what is leaving grows dim, and what arrives takes its place and grows bright. */
function drawCalmFall(pen: Pen, stage: Stage, fall: Fall<Face>, box: Box, age: number): void {
  const light = fall.isLeaving ? 1 - during(age, 0, CALM_FADE) : during(fall.elapsed, 0, fall.lastLanding);
  for (const { load, from, to } of fall.pieces) {
    pen.globalAlpha = from === to ? 1 : lerp(DIMMED, 1, light);
    drawSymbol(pen, stage, load, boxOnReel(box, fall.isLeaving ? from : to, fall.rows));
  }
  pen.globalAlpha = 1;
}

export function drawMovingReel(pen: Pen, stage: Stage, reel: Reel, box: Box): void {
  const latest = reel.falls.at(-1);
  const age = stage.clock.read("reels") - reel.startTime;
  if (!latest) drawTape(pen, stage, reel, box);
  else if (stage.calm) drawCalmFall(pen, stage, latest, box, age);
  // A symbol that lands spreads past the sides of its reel.
  else
    clipped(pen, { ...box, x: box.x - box.width, width: box.width * 3 }, () => {
      for (const fall of reel.falls) drawFall(pen, stage, fall, box, age);
    });
}
