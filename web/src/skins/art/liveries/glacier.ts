/** Cut ice, snow and ivory. */

import { darken, deepen, fade, lighten, mix } from "../../../shared/canvas/colour";
import { at, fill, halo, type Pen, stroke, vertical } from "../../../shared/canvas/pen";
import { circle, star } from "../../../shared/canvas/shapes";
import { type Material, mould } from "../mould";
import { GOLD } from "../pigments";
import type { Word } from "../typesetting";
import { cluster, DEEP, FROST, facets, flake, ICE, icicles, snowCap } from "../worlds/glacier/ice";
import { atop, band, boxOf, chamfered, extrude, glowing, inked, seat, shaded, turned, well } from "./crafts";
import type { Livery } from "./livery";

const CUT: Material = { bevel: 5, steep: 0.7, gloss: 0.8, mirror: 0.35, bounce: "#70f0ff" };
const RIM: Material = { ...CUT, bevel: 2.6 };
const AURORA = ["#d070ff", "#38c8f0", "#48ffa8"];

/** A word cut from ice of these colours, from top to bottom. */
function hew(pen: Pen, word: Word, tones: string[], reach: number): void {
  mould(pen, CUT, (layer) => {
    word.face(layer, vertical(layer, -36, 36, tones), reach);
    if (!word.dense) atop(layer, () => facets(layer, boxOf(word.box.width / 2 + 4, 44), [17, 24], 0.22));
  });
}

export const livery: Livery = {
  hand: { spacing: 5, capitals: true },
  letter(pen, word, { accent, colour }) {
    extrude(pen, word, deepen(colour, 2), 9, 5);
    word.draw(pen, vertical(pen, -44, 44, [FROST, lighten(colour, 0.3), colour]), 9);
    word.draw(pen, DEEP, 6.2);
    hew(pen, word, ["#ffffff", "#ffffff", accent, mix(accent, colour, 0.6)], 1.4);
  },
  flourish(pen) {
    turned(pen, 26, 8, 1.2, 1, () => cluster(pen, 72));
  },

  cardColours: ["#ff4040", "#ffb020", "#d858ff", "#40dc60", "#30a0ff", "#a8c0d8"],
  card(pen, { glyph, colour }) {
    const word = glyph(62, 68);
    extrude(pen, word, deepen(colour, 2.6), 4.4, 3);
    word.draw(pen, darken(deepen(colour, 2.4), 0.4), 4.4);
    hew(pen, word, ["#ffffff", lighten(colour, 0.25), colour, colour, deepen(colour, 1.4)], 2);
  },
  // The tile is all one colour and nearly fills its cell, so that it reads in the lowest of seven rows.
  picture(pen, { colour, accent, rank, figure }) {
    const tile = chamfered(44, 44, rank < 2 ? 7 : 15);
    well(pen, tile, colour, 84, () => facets(pen, boxOf(46, 46), [22, 30], 0.22));
    band(pen, tile, 6, shaded(pen, 50, rank === 0 ? GOLD : mix(accent, colour, 0.8)), RIM);
    at(pen, -44, -44, 1, () => snowCap(pen, 88, 6));
    figure(rank === 0 ? 92 : 86, 1);
  },
  rimLight: "#b8f4ff",

  panel(pen, half, { colour }) {
    const outline = chamfered(44, half - 6, 7);
    well(pen, outline, darken(colour, 0.35), half * 1.8, () => {
      for (const [index, light] of AURORA.entries())
        halo(pen, (index - 1) * 30, -half * 0.4, half, light, 0.7);
      at(pen, -44, 8 - half, 1, () => icicles(pen, 88, 6, () => 20));
    });
    glowing(pen, "#48ffa8", 4, () => stroke(pen, outline, "#48ffa8", 7));
    band(pen, outline, 6, vertical(pen, -half, half, AURORA), RIM);
  },
  medallion(pen, { colour }) {
    const rays = star(12, 49, 38);
    seat(pen, rays, 2, DEEP);
    mould(pen, CUT, (layer) => fill(layer, rays, shaded(layer, 50, GOLD)));
    well(pen, circle(0, -3, 35), colour, 60);
  },
  banner(pen, { colour }) {
    const plate = chamfered(47, 11, 5);
    seat(pen, plate, 2.4, DEEP);
    mould(pen, RIM, (layer) => fill(layer, plate, deepen(colour, 1.8)));
  },
  roleColours: { wild: "#7a30e0", scatter: "#f0501c", bonus: "#14b880" },

  coin(pen, enamel, { accent }) {
    const edge = star(6, 46, 46);
    const colour = enamel ?? "#1c8ce8";
    seat(pen, edge, 2.4, DEEP);
    mould(pen, { ...CUT, bevel: 9 }, (layer) => fill(layer, edge, shaded(layer, 50, mix(accent, ICE, 0.5))));
    mould(pen, { ...CUT, bevel: 16, round: true, steep: 0.35 }, (layer) =>
      inked(layer, circle(0, 0, 34), shaded(layer, 40, colour), deepen(colour, 2.4), 2),
    );
  },
  coinMark: (pen) =>
    at(pen, 0, 0, 25, () => {
      stroke(pen, flake(), fade(DEEP, 0.6), 0.2);
      stroke(pen, flake(), FROST, 0.11);
    }),
  valueOutline: DEEP,
};
