/**
 * Draws the home screen's icons as PNG files, in the directory given.
 * The site carries no code of resvg (MPL-2.0) or UPNG (MIT), so it owes neither a notice.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import UPNG from "upng-js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const whole = read("../src/offline/icon.svg").toString();

/** Android may cut away all but a circle of four fifths of the picture. Other systems cut less. */
function closer(cornerRadius) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="26 26 460 460">
    <clipPath id="tile"><rect x="26" y="26" width="460" height="460" rx="${cornerRadius}"/></clipPath>
    <g clip-path="url(#tile)">${whole.replace("<svg", '<svg width="512" height="512"')}</g>
  </svg>`;
}

/** Chromium fetches the smallest on every first visit, so it has a palette, and a quarter of the bytes. */
function withPalette(png) {
  const image = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
}

const ICONS = [
  ["any", 192, closer(100), withPalette],
  ["any", 512, closer(100)],
  ["maskable", 512, whole],
  ["apple", 180, closer(0)],
];

await initWasm(read("../node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const [purpose, side, svg, pack = (png) => png] of ICONS) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: side } }).render();
  writeFileSync(join(process.argv[2], `${purpose}-${side}.png`), pack(picture.asPng()));
}
