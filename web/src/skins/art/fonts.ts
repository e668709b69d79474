/** Each world's typeface. They are listed here, and not in the liveries, so that both load at once. */

import chewy from "@fontsource/chewy/files/chewy-latin-400-normal.woff2";
import cinzel from "@fontsource/cinzel/files/cinzel-latin-900-normal.woff2";
import germania from "@fontsource/germania-one/files/germania-one-latin-400-normal.woff2";
import lilita from "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2";
import newRocker from "@fontsource/new-rocker/files/new-rocker-latin-400-normal.woff2";
import ranchers from "@fontsource/ranchers/files/ranchers-latin-400-normal.woff2";
import russo from "@fontsource/russo-one/files/russo-one-latin-400-normal.woff2";
import rye from "@fontsource/rye/files/rye-latin-400-normal.woff2";
import shojumaru from "@fontsource/shojumaru/files/shojumaru-latin-400-normal.woff2";
import skranji from "@fontsource/skranji/files/skranji-latin-700-normal.woff2";
import tiltNeon from "@fontsource/tilt-neon/files/tilt-neon-latin-400-normal.woff2";
import titan from "@fontsource/titan-one/files/titan-one-latin-400-normal.woff2";
import uncial from "@fontsource/uncial-antiqua/files/uncial-antiqua-latin-400-normal.woff2";

import type { Theme } from "../../protocol/types";

export interface Font {
  family: string;
  /** The system's family for any character that it lacks. */
  fallback: "serif" | "sans-serif";
}

interface BuiltInFont extends Font {
  url: string;
}

/** For amounts and messages, in every world, and for the page's own headings. */
export const PLAIN_FONT: BuiltInFont = { family: "Lilita One", url: lilita, fallback: "sans-serif" };

export const WORLD_FONTS: Record<NonNullable<Theme["scene"]>, BuiltInFont> = {
  temple: { family: "Shojumaru", url: shojumaru, fallback: "serif" },
  ocean: { family: "New Rocker", url: newRocker, fallback: "serif" },
  arcane: { family: "Uncial Antiqua", url: uncial, fallback: "serif" },
  neon: { family: "Tilt Neon", url: tiltNeon, fallback: "sans-serif" },
  meadow: { family: "Chewy", url: chewy, fallback: "sans-serif" },
  savanna: { family: "Ranchers", url: ranchers, fallback: "sans-serif" },
  desert: { family: "Cinzel", url: cinzel, fallback: "serif" },
  storm: { family: "Germania One", url: germania, fallback: "serif" },
  space: { family: "Russo One", url: russo, fallback: "sans-serif" },
  forest: { family: "Rye", url: rye, fallback: "serif" },
  candy: { family: "Titan One", url: titan, fallback: "sans-serif" },
  glacier: { family: "Skranji", url: skranji, fallback: "sans-serif" },
};

const faces = new Map<string, FontFace>();

/** A font that fails to load leaves the system's in its place, which is no reason to stop. */
export async function loadFont({ family, url }: BuiltInFont): Promise<void> {
  const face =
    faces.get(family) ?? new FontFace(family, `url(${url})`, { weight: "1 1000", display: "swap" });
  faces.set(family, face);
  document.fonts.add(face);
  await face.load().catch(() => {
    faces.delete(family);
    document.fonts.delete(face);
  });
}

/** Ours each have one face for every weight, so the weight asked for is that of the system's stand-in. */
export function cssFont({ family, fallback }: Font, size: number): string {
  const weight = faces.has(family) ? 900 : 400;
  return `${weight} ${size}px ${JSON.stringify(family)}, ${fallback}`;
}
