import { type Pen, type Picture, type Point, stamp, TURN } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { starCoin } from "../skins/art/coins";
import { spark, tumblingCoin } from "../skins/art/props";
import type { Scenery } from "./scenery";

/** Speeds are in layout units a second, and lives in seconds. */
const KINDS = {
  spark: { speed: 34, spread: TURN, gravity: 24, life: 0.65, sizes: [2, 3, 4.4] },
  ember: { speed: 15, spread: 0.9, gravity: -3, life: 3.2, sizes: [1.4, 2, 2.8] },
  coin: { speed: 104, spread: 1.9, gravity: 85, life: 2.8, sizes: [5, 7, 9.5] },
};
const TUMBLE_FRAMES = 14;
const MOST = 220;

export type ParticleKind = keyof typeof KINDS;

interface Particle extends Point {
  kind: ParticleKind;
  speedX: number;
  speedY: number;
  age: number;
  size: number;
  spin: number;
}

function pictureOf(scenery: Scenery, { kind, size, age, spin }: Particle): Picture {
  const pixels = Math.ceil(size * scenery.layout.unit);
  if (kind !== "coin") return scenery.kept(`spark ${size}`, () => spark(pixels, scenery.look.palette.accent));
  const frame = Math.floor(age * spin + spin * 7) % TUMBLE_FRAMES;
  const face = (): Picture => scenery.kept(`loose coin ${size}`, () => starCoin(pixels));
  return scenery.kept(`tumble ${size} ${frame}`, () => tumblingCoin(face(), frame / TUMBLE_FRAMES));
}

export class Particles {
  private flying: Particle[] = [];

  get busy(): boolean {
    return this.flying.length > 0;
  }

  emit(kind: ParticleKind, { x, y }: Point, count: number): void {
    const { speed, spread, sizes } = KINDS[kind];
    for (let made = 0; made < count && this.flying.length < MOST; made++) {
      const angle = (Math.random() - 0.5) * spread;
      const pace = speed * (0.55 + Math.random() * 0.55);
      const size = cycle(sizes, Math.floor(Math.random() * sizes.length));
      const [speedX, speedY] = [Math.sin(angle) * pace, -Math.cos(angle) * pace];
      this.flying.push({ kind, x, y, speedX, speedY, age: 0, size, spin: 14 + Math.random() * 16 });
    }
  }

  advance(seconds: number, unit: number): void {
    for (const particle of this.flying) {
      particle.age += seconds;
      particle.speedY += KINDS[particle.kind].gravity * seconds;
      particle.x += particle.speedX * seconds * unit;
      particle.y += particle.speedY * seconds * unit;
    }
    this.flying = this.flying.filter(({ kind, age }) => age < KINDS[kind].life);
  }

  draw(pen: Pen, scenery: Scenery): void {
    for (const particle of this.flying) {
      const left = 1 - particle.age / KINDS[particle.kind].life;
      pen.globalAlpha = Math.min(1, left * (particle.kind === "coin" ? 8 : 2));
      stamp(pen, pictureOf(scenery, particle), particle);
    }
    pen.globalAlpha = 1;
  }
}
