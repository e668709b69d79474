import cinzel from "@fontsource/cinzel/files/cinzel-latin-900-normal.woff2";
import germania from "@fontsource/germania-one/files/germania-one-latin-400-normal.woff2";
import lilita from "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2";
import russo from "@fontsource/russo-one/files/russo-one-latin-400-normal.woff2";

const TYPEFACES = {
  carved: { family: "Cinzel", url: cinzel, weight: "900", fallback: "serif" },
  round: { family: "Lilita One", url: lilita, weight: "400", fallback: "sans-serif" },
  forged: { family: "Germania One", url: germania, weight: "400", fallback: "serif" },
  machined: { family: "Russo One", url: russo, weight: "400", fallback: "sans-serif" },
};

export type Typeface = keyof typeof TYPEFACES;

const FACES = Object.values(TYPEFACES).map(
  ({ family, url, weight }) => new FontFace(family, `url(${url})`, { weight, display: "swap" }),
);
for (const face of FACES) document.fonts.add(face);

/** A font that fails to load leaves the system's in its place, which is no reason to stop. */
export const fontsSettled = Promise.allSettled(FACES.map((face) => face.load()));

export function font(typeface: Typeface, size: number): string {
  const { family, weight, fallback } = TYPEFACES[typeface];
  return `${weight} ${size}px "${family}", ${fallback}`;
}
