/** A game's art and colours, for the DOM. */

import type { GameView } from "../protocol/game";
import { h } from "../shared/dom";
import * as art from "../skins";

/** The largest that a dialog shows each, in rem. */
const SYMBOL_REM = 5.5;
const POSTER_REM = 24;

export function paint(element: HTMLElement, view: GameView): void {
  for (const [name, colour] of Object.entries(art.palette(view)))
    element.style.setProperty(`--${name}`, colour);
}

export function symbolPicture(view: GameView, name: string): HTMLElement {
  return canvasFor(art.symbolPicture(view, name, devicePixels(SYMBOL_REM)), "symbol-picture");
}

export function posterOf(view: GameView): HTMLElement {
  const width = devicePixels(POSTER_REM);
  return canvasFor(art.poster(view, width, Math.round((width * 9) / 16)), "poster-picture");
}

function devicePixels(rem: number): number {
  return Math.round(
    rem * Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio,
  );
}

/** Takes its place in the layout at once, and is filled when the art is ready. */
function canvasFor(picture: Promise<HTMLCanvasElement>, className: string): HTMLElement {
  const canvas = h("canvas", { class: className });
  picture.then(
    (source) => {
      canvas.width = source.width;
      canvas.height = source.height;
      canvas.getContext("2d")?.drawImage(source, 0, 0);
    },
    // An unreadable theme image is reported when its game opens.
    () => {},
  );
  return canvas;
}
