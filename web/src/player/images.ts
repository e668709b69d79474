/** A studio's image, made small enough to travel in a game file and in a link. */
import * as v from "valibot";
import { messages } from "../i18n/messages";
import { paint } from "../shared/canvas/pen";
import { excerpt } from "../shared/text";

const say = messages("images", {
  tooLarge: "{name} is over 20 MB. Choose a smaller image.",
  unreadable: "{name} could not be read as an image. Use PNG, JPEG, WebP, GIF or SVG.",
});

const SMALL_FILE = v.pipe(v.file(), v.maxSize(20_000_000));

/** A `data:` URL. Only the pixels are kept, so nothing else in the file comes along. */
export async function readImage(file: File, longestSide: number): Promise<string> {
  const name = excerpt(file.name);
  if (!v.is(SMALL_FILE, file)) throw new Error(say("tooLarge", { name }));
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // A drawing has no size of its own to respect; a bitmap gains nothing by growing.
    const fit = longestSide / Math.max(image.width, image.height);
    return redraw(image, file.type === "image/svg+xml" ? fit : Math.min(fit, 1));
  } catch {
    throw new Error(say("unreadable", { name }));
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
