/** A studio's image, made small enough to travel in a game file and in a link. */
import * as v from "valibot";
import { messages } from "../i18n/messages";
import { type Picture, paint, penOf } from "../shared/canvas/pen";
import { excerpt } from "../shared/text";

const say = messages("images", {
  tooLarge: "{name} is over 20 MB. Choose a smaller image.",
  unreadable: "{name} could not be read as an image. Use PNG, JPEG, WebP, GIF or SVG.",
});

const SMALL_FILE = v.pipe(v.file(), v.maxSize(20_000_000));

/** The sizes to try, as parts of the largest. */
const SCALES = [1, 0.8, 0.64, 0.5, 0.4];
const QUALITY = 0.9;

export interface ImageLimits {
  /** In pixels. */
  longestSide: number;
  /** Of the `data:` URL. The image is made smaller to meet this, but never too small to look at. */
  length: number;
}

/** A logo and a dozen symbols fit in a link. */
export const LOGO_IMAGE: ImageLimits = { longestSide: 900, length: 170_000 };
export const SYMBOL_IMAGE: ImageLimits = { longestSide: 384, length: 65_000 };

/** A `data:` URL. Only the pixels are kept, so nothing else in the file comes along. */
export async function readImage(file: File, limits: ImageLimits): Promise<string> {
  const name = excerpt(file.name);
  if (!v.is(SMALL_FILE, file)) throw new Error(say("tooLarge", { name }));
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    let url = "";
    for (const scale of SCALES) {
      const fit = (scale * limits.longestSide) / Math.max(image.width, image.height);
      // A drawing has no size of its own to respect; a bitmap gains nothing by growing.
      url = encode(redraw(image, file.type === "image/svg+xml" ? fit : Math.min(fit, 1)));
      if (url.length <= limits.length) break;
    }
    return url;
  } catch {
    throw new Error(say("unreadable", { name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function redraw(image: HTMLImageElement, scale: number): Picture {
  return paint(Math.round(image.width * scale), Math.round(image.height * scale), (pen) => {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  });
}

/** Safari cannot write WebP, and gives a far larger PNG instead. A JPEG is small, but has no clear parts. */
function encode(picture: Picture): string {
  const url = picture.toDataURL("image/webp", QUALITY);
  if (url.startsWith("data:image/webp") || !isOpaque(picture)) return url;
  const jpeg = picture.toDataURL("image/jpeg", QUALITY);
  return jpeg.length < url.length ? jpeg : url;
}

function isOpaque(picture: Picture): boolean {
  const { data } = penOf(picture).getImageData(0, 0, picture.width, picture.height);
  return data.every((value, index) => index % 4 !== 3 || value === 255);
}
