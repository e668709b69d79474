/** The jackpot ladder, the bonus counters, the note and the caption. */

import { darken, lighten } from "../shared/canvas/colour";
import {
  at,
  type Box,
  centreOf,
  fill,
  type Pen,
  type Picture,
  paint,
  stamp,
  stroke,
} from "../shared/canvas/pen";
import { circle } from "../shared/canvas/shapes";
import { jackpotColour } from "../skins/art/coins";
import { inscribe, SHINING } from "../skins/art/lettering";
import { gem } from "../skins/art/ornaments";
import { GOLD, INK, JEWELS } from "../skins/art/pigments";
import { aura } from "../skins/art/props";
import type { Counter, CounterName, Stage } from "./stage";

export type Caption = { label: string; text: string }[];

/** A plaque with writing on it, repainted only when what it says has changed. */
function meter(
  { scenery }: Stage,
  says: string,
  box: Box,
  colour: string,
  write: (pen: Pen) => void,
): Picture {
  return scenery.passing(`meter ${colour} ${box.width} ${box.height} ${says}`, () =>
    paint(box.width, box.height, (pen) => {
      pen.drawImage(scenery.plaque(box, colour), 0, 0);
      at(pen, box.width / 2, box.height / 2, 1, () => write(pen));
    }),
  );
}

function drawLadder(pen: Pen, stage: Stage): void {
  for (const [rank, { name, value }] of stage.theatre.ladder.entries()) {
    const box = stage.layout.ladder[rank];
    if (!box) continue;
    const { width, height } = box;
    const [colour, amount] = [jackpotColour(rank), stage.money(value)];
    const picture = meter(stage, name + amount, box, colour, (plate) => {
      const label = {
        size: height * 0.27,
        maxWidth: width * 0.7,
        colours: ["#ffffff", lighten(colour, 0.6)],
      };
      inscribe(plate, name.toUpperCase(), { x: 0, y: -height * 0.17 }, label);
      inscribe(
        plate,
        amount,
        { x: 0, y: height * 0.14 },
        { size: height * 0.34, maxWidth: width * 0.76, colours: SHINING },
      );
    });
    if (stage.wonJackpots.has(name))
      stamp(
        pen,
        stage.scenery.kept(`aura ${width} ${height}`, () => aura(width, height, GOLD)),
        centreOf(box),
      );
    stamp(pen, picture, centreOf(box));
  }
}

function writeLamps(pen: Pen, { value, lamps = 0 }: Counter, { width, height }: Box): void {
  const spacing = Math.min((width * 0.76) / lamps, height * 0.48);
  for (let lamp = 0; lamp < lamps; lamp++) {
    const [x, y] = [(lamp - (lamps - 1) / 2) * spacing, height * 0.12];
    if (lamp < value) gem(pen, x, y, spacing * 0.35, JEWELS.emerald, GOLD);
    else {
      fill(pen, circle(x, y, spacing * 0.4), INK);
      stroke(pen, circle(x, y, spacing * 0.4), darken(GOLD, 0.55), spacing * 0.06);
    }
    if (lamp === value - 1)
      inscribe(pen, String(value), { x, y }, { size: spacing * 0.72, maxWidth: spacing });
  }
}

export function counterBox(stage: Stage, name: CounterName): Box {
  const index = [...stage.counters.keys()].indexOf(name);
  return stage.layout.counters(stage.counters.size)[index] ?? stage.layout.note;
}

function drawCounters(pen: Pen, stage: Stage): void {
  for (const [name, counter] of stage.counters) {
    const box = counterBox(stage, name);
    const { width, height } = box;
    const text = (counter.format ?? String)(counter.value);
    const colour = counter.alarm ? "#ff1f1f" : darken(stage.scenery.look.palette.primary, 0.15);
    const picture = meter(stage, counter.label + text, box, colour, (plate) => {
      inscribe(
        plate,
        counter.label,
        { x: 0, y: -height * 0.23 },
        { size: height * 0.19, maxWidth: width * 0.72 },
      );
      if (counter.lamps) writeLamps(plate, counter, box);
      else
        inscribe(
          plate,
          text,
          { x: 0, y: height * 0.11 },
          { size: height * 0.42, maxWidth: width * 0.76, colours: SHINING },
        );
    });
    const pulse = counter.pulse ?? 0;
    if (pulse > 0)
      stamp(pen, stage.scenery.flare(GOLD), centreOf(box), (pulse * width * 1.7) / stage.layout.symbol);
    stamp(pen, picture, centreOf(box), 1 + stage.flourish(pulse * 0.13));
  }
}

function drawNote(pen: Pen, stage: Stage): void {
  const { note: box } = stage.layout;
  const text = stage.note ?? stage.view.theme.tagline ?? stage.view.features.slice(0, 3).join("  •  ");
  if (!text) return;
  const picture = meter(stage, text, box, darken(stage.scenery.look.palette.primary, 0.55), (plate) => {
    inscribe(
      plate,
      text,
      { x: 0, y: 0 },
      { size: box.height * 0.52, maxWidth: box.width * 0.92, colours: ["#fff3d0"] },
    );
  });
  stamp(pen, picture, centreOf(box));
}

export function drawMeters(pen: Pen, stage: Stage): void {
  drawLadder(pen, stage);
  drawCounters(pen, stage);
  drawNote(pen, stage);
}

/** The player's meters, along the foot of the canvas, where the controls would be. */
export function drawCaption(pen: Pen, stage: Stage, caption: Caption): void {
  const { width, height } = pen.canvas;
  const { area, unit } = stage.layout;
  const depth = Math.max(height - area.y - area.height, unit * 6);
  const column = width / caption.length;
  const size = Math.min(depth * 0.38, column * 0.17);
  pen.fillStyle = INK;
  pen.fillRect(0, height - depth, width, depth);
  for (const [index, { label, text }] of caption.entries()) {
    const [x, y, maxWidth] = [column * (index + 0.5), height - depth / 2, column * 0.92];
    inscribe(
      pen,
      label.toUpperCase(),
      { x, y: y - size * 0.62 },
      { size: size * 0.58, maxWidth, colours: [GOLD] },
    );
    inscribe(pen, text, { x, y: y + size * 0.36 }, { size, maxWidth });
  }
}
