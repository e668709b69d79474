import { darken, deepen, fade, lighten } from "../../shared/canvas/colour";
import { at, type Box, clipped, fill, inset, paint, radial } from "../../shared/canvas/pen";
import { polygon, sunburst } from "../../shared/canvas/shapes";
import type { Artwork } from "../../skins/skin";

/** The box around adjacent reels, which are centred on one line. */
export function boxAround(reels: Box[]): Box {
  return {
    x: Math.min(...reels.map(({ x }) => x)),
    y: Math.min(...reels.map(({ y }) => y)),
    width: reels.reduce((sum, { width }) => sum + width, 0),
    height: Math.max(...reels.map(({ height }) => height)),
  };
}

/** Around reels of these heights, side by side in a box, `margin` inside their edges. */
function outlineOf(heights: number[], box: Box, margin: number): Path2D {
  const { x, width } = inset(box, margin);
  const edge = (side: number): { x: number; y: number }[] =>
    heights.flatMap((height, reel) =>
      [reel, reel + 1].map((post) => ({
        x: x + (width * post) / heights.length,
        y: box.height / 2 + side * (height / 2 - margin),
      })),
    );
  return polygon([...edge(-1), ...edge(1).reverse()]);
}

/** The tile that a giant symbol stands on, in the shape of its reels. */
export function giantTile(heights: number[]): Artwork {
  return {
    name: `giant tile ${heights}`,
    paint({ width, height }, { rim }, { primary, accent }) {
      const band = Math.min(width, height) * 0.022;
      const outline = outlineOf(heights, { x: 0, y: 0, width, height }, band * 1.2);
      const reach = Math.hypot(width, height) / 2;
      const glow = [lighten(primary, 0.45), primary, deepen(primary, 2.2), darken(primary, 0.8)];
      return paint(width, height, (pen) => {
        fill(pen, outline, radial(pen, width / 2, height / 2, reach, glow));
        clipped(pen, outline, () =>
          at(pen, width / 2, height / 2, reach, () =>
            fill(pen, sunburst(20, 1), radial(pen, 0, 0, 1, [fade(accent, 0.4), fade(accent, 0.03)])),
          ),
        );
        rim(pen, outline, band, accent, 0, height);
      });
    },
  };
}
