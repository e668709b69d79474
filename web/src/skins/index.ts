/** The art that the rest of the page may use. Sizes are in device pixels. */

import type { GameView } from "../protocol/types";
import { heroesOf, lookOf } from "./art/look";
import { drawPoster } from "./art/poster";
import { symbolSprite } from "./art/symbols";
import { builtInSkin } from "./built-in";
import { blobOf, type SkinFile, skinOn } from "./client/client-skin";
import { overlaid } from "./client/overlay";
import { readPicture } from "./client/pictures";
import type { Skin } from "./skin";

export { palette, symbolLabel, titleOf } from "./art/look";
export { SCENE_NAMES } from "./art/worlds/palettes";
export { unreadableIn } from "./client/media";
export { looksAlike } from "./likeness";

const ON_SHEET = { width: 1800, height: 700, symbol: 160 };

/** Rejects, with a message for the user, if one of the theme's images cannot be read. */
export async function skinOf(view: GameView): Promise<Skin> {
  const [look, client] = [await lookOf(view), skinOn(view)];
  const ours = builtInSkin(look);
  return client ? overlaid(ours, client, look) : ours;
}

export async function symbolPicture(view: GameView, name: string, size: number): Promise<HTMLCanvasElement> {
  return symbolSprite(await lookOf(view), name, Math.round(size));
}

export async function poster(
  view: GameView,
  width: number,
  height: number,
  tagline?: string,
): Promise<HTMLCanvasElement> {
  return drawPoster(await skinOf(view), heroesOf(view), { width, height }, tagline);
}

/** The poster, and each symbol's picture by its name, as `data:` URLs for the game sheet. */
export async function sheetArt(
  view: GameView,
): Promise<{ poster: string; pictures: Record<string, string> }> {
  const pictures = view.symbols.map(async ({ name }) => [
    name,
    (await symbolPicture(view, name, ON_SHEET.symbol)).toDataURL(),
  ]);
  return {
    poster: (await poster(view, ON_SHEET.width, ON_SHEET.height)).toDataURL("image/jpeg", 0.9),
    pictures: Object.fromEntries(await Promise.all(pictures)),
  };
}

export async function filePicture(file: SkinFile, path: string, size: number): Promise<HTMLCanvasElement> {
  return readPicture(await blobOf(file), path, size);
}

/** Rejects, with a message for the user, if one of the theme's images cannot be read. */
export async function checkTheme(view: GameView): Promise<void> {
  await lookOf(view);
}
