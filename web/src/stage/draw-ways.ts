/** With variable rows, the number of ways, on the cabinet's top edge. */

import { messages } from "../i18n/messages";
import { darken } from "../shared/canvas/colour";
import { centreOf, type Pen, stamp } from "../shared/canvas/pen";
import type { Stage } from "./stage";

const say = messages("board", { ways: "{ways, plural, one {# WAY} other {# WAYS}}" });

export function drawWays(pen: Pen, stage: Stage): void {
  const { board, layout, sprites, skin } = stage;
  if (board.ways === null || !layout.ways) return;
  const { width, height } = layout.ways;
  const centre = centreOf(layout.ways);
  stamp(pen, sprites.plaque(layout.ways, darken(skin.colours.primary, 0.15)), centre);
  skin.write(pen, say("ways", { ways: board.ways }), centre, {
    size: height * 0.6,
    maxWidth: width * 0.78,
    colours: skin.colours.text.amount,
  });
}
