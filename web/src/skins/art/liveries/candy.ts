/** Boiled sugar, jelly and icing. */

import { darken, deepen, fade, lighten } from "../../../shared/canvas/colour";
import { at, fill, halo, radial, vertical } from "../../../shared/canvas/pen";
import { circle, rounded, sunburst } from "../../../shared/canvas/shapes";
import { type Material, mould } from "../mould";
import { COLOURS, CREAM, cane, FLAVOURS, PLUM, swirl, wrapped } from "../worlds/candy/sweets";
import { boxOf, extrude, inked, rosette, seat, shaded, turned, well } from "./crafts";
import type { Livery } from "./livery";

const BOILED: Material = { bevel: 9, round: true, steep: 0.6, gloss: 1, bounce: "#ffb0d8" };
const ICING: Material = { bevel: 3, round: true, steep: 0.55, gloss: 0.7, bounce: "#a04080" };

export const livery: Livery = {
  hand: { spacing: 4, capitals: false },
  letter(pen, word, { accent, colour }) {
    extrude(pen, word, deepen(colour, 2), 12, 5);
    mould(pen, ICING, (layer) => word.draw(layer, shaded(layer, 60, colour), 12));
    word.draw(pen, darken(deepen(colour, 2.4), 0.35), 4.6);
    mould(pen, BOILED, (layer) =>
      word.face(
        layer,
        vertical(layer, -36, 40, ["#ffffff", lighten(accent, 0.6), accent, deepen(accent, 1.5)]),
        1,
      ),
    );
  },
  flourish(pen, { primary }) {
    turned(pen, 74, 22, -0.5, 15, () => wrapped(pen, FLAVOURS.lime));
    swirl(pen, 46, -8, 27, [primary, FLAVOURS.lemon, FLAVOURS.bubblegum]);
  },

  cardColours: COLOURS,
  card(pen, { glyph, colour }) {
    const word = glyph(58, 62);
    extrude(pen, word, deepen(colour, 2.4), 5.6, 2.5);
    word.draw(pen, CREAM, 5.2);
    mould(pen, { ...BOILED, bounce: lighten(colour, 0.5) }, (layer) =>
      word.draw(layer, shaded(layer, 36, colour), 2),
    );
  },
  // Sweets stand free, as their outlines are what they are counted by. The best four are larger.
  picture: (_pen, { rank, figure }) => figure(rank < 4 ? 95 : 87, -1),
  rimLight: "#fff0fa",

  panel(pen, half, { colour, primary }) {
    const outline = rounded(boxOf(43, half - 7), 14);
    well(pen, outline, colour, half * 1.9, () => fill(pen, sunburst(14, half * 2), "#ffffff28"));
    cane(pen, outline, 7.5, primary);
  },
  medallion(pen, { accent }) {
    halo(pen, 0, -4, 46, accent);
    at(pen, 0, -4, 1, () => {
      const frill = rosette((angle) => 41 + 3.5 * Math.abs(Math.sin(angle * 8)), 192);
      seat(pen, frill, 2, PLUM);
      fill(
        pen,
        frill,
        radial(pen, 0, 0, 45, ["#ffffff", "#ffffff", lighten(accent, 0.4), deepen(accent, 1.4)]),
      );
      fill(pen, sunburst(16, 41), fade(accent, 0.5));
    });
  },
  // The word's own icing is banner enough.
  banner() {},
  roleColours: { wild: "#8a3cf0", scatter: "#e8187c", bonus: "#1898e8" },

  coin(pen, enamel, { accent, primary }) {
    const foil = rosette((angle) => 44.5 + 2 * Math.cos(angle * 20), 240);
    const colour = enamel ?? "#f5981c";
    seat(pen, foil, 2.4, PLUM);
    mould(pen, ICING, (layer) => fill(layer, foil, shaded(layer, 50, accent)));
    mould(pen, { ...BOILED, bevel: 14, steep: 0.45 }, (layer) =>
      inked(layer, circle(0, 0, 34), shaded(layer, 40, colour), deepen(colour, 2), 2),
    );
    cane(pen, circle(0, 0, 37), 5, primary);
  },
  coinMark: (pen, { primary }) => swirl(pen, 0, 0, 22, [primary]),
  valueOutline: PLUM,
};
