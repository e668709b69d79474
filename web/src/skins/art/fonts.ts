import cinzel from "@fontsource/cinzel/files/cinzel-latin-900-normal.woff2";
import lilita from "@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2";

export type Typeface = "carved" | "round";

const FACES = [
  new FontFace("Cinzel", `url(${cinzel})`, { weight: "900", display: "swap" }),
  new FontFace("Lilita One", `url(${lilita})`, { display: "swap" }),
];
for (const face of FACES) document.fonts.add(face);

/** A font that fails to load leaves the system's in its place, which is no reason to stop. */
export const fontsSettled = Promise.allSettled(FACES.map((face) => face.load()));

export function font(typeface: Typeface, size: number): string {
  return typeface === "carved" ? `900 ${size}px Cinzel, serif` : `${size}px "Lilita One", sans-serif`;
}
