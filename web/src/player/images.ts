/** A studio's image, made small enough to travel in a game file and in a link. */
import { paint } from "../shared/canvas/pen";
import { excerpt } from "./parameters";

const MAX_FILE_BYTES = 20_000_000;

/** A `data:` URL. Only the pixels are kept, so nothing else in the file comes along. */
export async function readImage(file: File, longestSide: number): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${excerpt(file.name)} is over 20 MB. Choose a smaller image.`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // A drawing has no size of its own to respect; a bitmap gains nothing by growing.
    const fit = longestSide / Math.max(image.width, image.height);
    return redraw(image, file.type === "image/svg+xml" ? fit : Math.min(fit, 1));
  } catch {
    throw new Error(`${excerpt(file.name)} could not be read as an image. Use PNG, JPEG, WebP, GIF or SVG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function redraw(image: HTMLImageElement, scale: number): string {
  const picture = paint(image.width * scale, image.height * scale, (pen) => {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  });
  return picture.toDataURL("image/webp", 0.9);
}
