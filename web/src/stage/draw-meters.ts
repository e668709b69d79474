/** The jackpot ladder, the scene's counters, the note and the caption. */

import { nameOf, taglineOf } from "../i18n/names";
import { featuresOf } from "../i18n/phrases";
import { darken, lighten } from "../shared/canvas/colour";
import { at, type Box, centreOf, type Pen, type Picture, paint, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import type { Skin } from "../skins/skin";
import type { Caption } from "./api";
import type { Counter } from "./scene";
import type { Stage } from "./stage";

/** A plaque with writing on it, repainted only when what it says has changed. */
function meter(
  { sprites }: Stage,
  says: string,
  box: Box,
  colour: string,
  write: (pen: Pen) => void,
): Picture {
  return sprites.meter(`${colour} ${box.width} ${box.height} ${says}`, () =>
    paint(box.width, box.height, (pen) => {
      pen.drawImage(sprites.plaque(box, colour), 0, 0);
      at(pen, box.width / 2, box.height / 2, 1, () => write(pen));
    }),
  );
}

/** One jackpot's plaque, if the ladder has one of that rank. */
export function drawRung(pen: Pen, stage: Stage, rank: number, scale = 1): void {
  const { skin, sprites } = stage;
  const [jackpot, box] = [stage.theatre.ladder[rank], stage.layout.ladder[rank]];
  if (!jackpot || !box) return;
  const { name, value } = jackpot;
  const { width, height } = box;
  const [colour, amount] = [cycle(skin.colours.jackpots, rank), stage.money(value)];
  const picture = meter(stage, name + amount, box, colour, (plate) => {
    const label = {
      size: height * 0.27,
      maxWidth: width * 0.7,
      colours: [...skin.colours.text.plain, lighten(colour, 0.6)],
    };
    skin.write(plate, nameOf(name).toUpperCase(), { x: 0, y: -height * 0.17 }, label);
    skin.write(
      plate,
      amount,
      { x: 0, y: height * 0.14 },
      { size: height * 0.34, maxWidth: width * 0.76, colours: skin.colours.text.amount },
    );
  });
  if (stage.wonJackpots.has(name))
    stamp(
      pen,
      sprites.kept(`aura ${width} ${height}`, () => skin.aura(box)),
      centreOf(box),
      scale,
    );
  stamp(pen, picture, centreOf(box), scale);
}

function writeLamps(pen: Pen, skin: Skin, { value, lamps = 0 }: Counter, { width, height }: Box): void {
  const spacing = Math.min((width * 0.76) / lamps, height * 0.48);
  for (let lamp = 0; lamp < lamps; lamp++) {
    const [x, y] = [(lamp - (lamps - 1) / 2) * spacing, height * 0.12];
    skin.drawLamp(pen, { x, y }, spacing, lamp < value);
    if (lamp === value - 1)
      skin.write(pen, String(value), { x, y }, { size: spacing * 0.72, maxWidth: spacing });
  }
}

/** The note's box stands in for a counter that is not on show. */
export function counterBox({ scene, layout }: Stage, counter: Counter | null): Box {
  const counters: (Counter | null)[] = [...scene.counters];
  return layout.counters(counters.length)[counters.indexOf(counter)] ?? layout.note;
}

function drawCounters(pen: Pen, stage: Stage): void {
  const { skin, sprites } = stage;
  for (const counter of stage.scene.counters) {
    const box = counterBox(stage, counter);
    const { width, height } = box;
    const text = (counter.format ?? String)(counter.value);
    const colour = counter.alarm ? skin.colours.alarm.plaque : darken(skin.colours.primary, 0.15);
    const picture = meter(
      stage,
      `${counter.label()} ${counter.symbol ?? text} ${counter.lamps}`,
      box,
      colour,
      (plate) => {
        skin.write(
          plate,
          counter.label(),
          { x: 0, y: -height * 0.23 },
          { size: height * 0.19, maxWidth: width * 0.72 },
        );
        if (counter.lamps) writeLamps(plate, skin, counter, box);
        else if (counter.symbol !== undefined)
          stamp(plate, sprites.symbol(counter.symbol, Math.round(height * 0.54)), { x: 0, y: height * 0.13 });
        else
          skin.write(
            plate,
            text,
            { x: 0, y: height * 0.11 },
            { size: height * 0.42, maxWidth: width * 0.76, colours: skin.colours.text.amount },
          );
      },
    );
    const pulse = counter.pulse ?? 0;
    if (pulse > 0) stamp(pen, sprites.flare(), centreOf(box), (pulse * width * 1.7) / stage.layout.symbol);
    stamp(pen, picture, centreOf(box), 1 + stage.flourish(pulse * 0.13));
  }
}

/** A line of text on a long plate. */
export function drawStrip(pen: Pen, stage: Stage, text: string, box: Box, colour: string): void {
  const { skin } = stage;
  const picture = meter(stage, text, box, colour, (plate) => {
    skin.write(
      plate,
      text,
      { x: 0, y: 0 },
      { size: box.height * 0.52, maxWidth: box.width * 0.92, colours: skin.colours.text.note },
    );
  });
  stamp(pen, picture, centreOf(box));
}

function drawNote(pen: Pen, stage: Stage): void {
  const { skin, scene, view, layout } = stage;
  // No buy or ante is named, since a market may bar them.
  const text =
    scene.note ??
    taglineOf(view) ??
    featuresOf({ ...view, modes: [] })
      .slice(0, 3)
      .join("  •  ");
  if (text) drawStrip(pen, stage, text, layout.note, darken(skin.colours.primary, 0.55));
}

export function drawMeters(pen: Pen, stage: Stage): void {
  for (const rank of stage.theatre.ladder.keys()) drawRung(pen, stage, rank);
  drawCounters(pen, stage);
  drawNote(pen, stage);
}

/** The player's meters, along the foot of the canvas, where the controls would be. */
export function drawCaption(pen: Pen, stage: Stage, caption: Caption): void {
  const { width, height } = pen.canvas;
  const { skin } = stage;
  const { area, unit } = stage.layout;
  const depth = Math.max(height - area.y - area.height, unit * 6);
  const column = width / caption.length;
  const size = Math.min(depth * 0.38, column * 0.17);
  pen.fillStyle = skin.colours.outline;
  pen.fillRect(0, height - depth, width, depth);
  for (const [index, { label, text }] of caption.entries()) {
    const [x, y, maxWidth] = [column * (index + 0.5), height - depth / 2, column * 0.92];
    skin.write(
      pen,
      label.toUpperCase(),
      { x, y: y - size * 0.62 },
      { size: size * 0.58, maxWidth, colours: [skin.colours.highlight] },
    );
    skin.write(pen, text, { x, y: y + size * 0.36 }, { size, maxWidth });
  }
}
