/** What a theme has to choose from, for the lab to offer. */
import { ICON_NAMES } from "./art/icon-names";
import { DRAWING_NAMES, loadIcon } from "./art/icons";

export { worldPalette } from "./art/worlds";

/** Our drawings come first. */
export const PICTURE_NAMES = [...new Set([...DRAWING_NAMES, ...ICON_NAMES])];

export async function pictureUrl(name: string): Promise<string> {
  return (await loadIcon(name)).image.src;
}
