import { type Box, type Point, TURN } from "./pen";

export function circle(x: number, y: number, radius: number, radiusY = radius, tilt = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, tilt, 0, TURN);
  return path;
}

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function polyline(points: Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

export function polygon(points: Point[]): Path2D {
  const path = polyline(points);
  path.closePath();
  return path;
}

/** About the origin, with a point at the top. */
export function star(points: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: points * 2 }, (_, index) => {
      const angle = (index * TURN) / (points * 2);
      const radius = index % 2 ? inner : outer;
      return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    }),
  );
}

/** Wedges of light from the origin. */
export function sunburst(rays: number, radius: number, share = 0.5): Path2D {
  const path = new Path2D();
  for (let ray = 0; ray < rays; ray++) {
    path.moveTo(0, 0);
    path.arc(0, 0, radius, (ray * TURN) / rays, ((ray + share) * TURN) / rays);
  }
  return path;
}

/** A plaque with pointed ends. */
export function lozenge({ x, y, width, height }: Box): Path2D {
  const tip = Math.min(height * 0.32, width * 0.08);
  return polygon([
    { x, y: y + height / 2 },
    { x: x + tip, y },
    { x: x + width - tip, y },
    { x: x + width, y: y + height / 2 },
    { x: x + width - tip, y: y + height },
    { x: x + tip, y: y + height },
  ]);
}
