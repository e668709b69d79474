/** Lays a client's scenery, animations and sound over our skin. Its symbols, logo and font are in the look already. */

import { contain, type Pen, type Picture, wash } from "../../shared/canvas/pen";
import { ready } from "../../shared/canvas/sketch";
import type { Look } from "../art/look";
import { symbolSprite } from "../art/symbols";
import type { Mood, Skin, WinAnimation } from "../skin";
import type { ClientSkin } from "./client-skin";
import { coverageOf } from "./coverage";
import type { Flipbook } from "./flipbook";
import { drawFrame, openingOf } from "./frame";
import { flipbookIn, loaded, pictureIn, soundIn } from "./media";
import { withRecordings } from "./recordings";
import { BACKGROUNDS, isAnimation, SCENERY, soundSlot, winSlot } from "./slots";

/** Tells a bonus from the base game where they share a background. */
const DUSK = "#00000066";

export async function overlaid(ours: Skin, client: ClientSkin, look: Look): Promise<Skin> {
  const slots = Object.keys(client.matches);
  const pictures = await loaded(client, SCENERY, pictureIn).done;
  // These are not needed until a spin, so the game does not wait for them.
  const flipbooks = loaded(client, slots.filter(isAnimation), flipbookIn);
  const sounds = loaded(
    client,
    slots.filter((slot) => slot.startsWith(soundSlot(""))),
    soundIn,
  );
  const frame = pictures.get("frame");
  const opening = frame ? openingOf(coverageOf(frame)) : null;
  return {
    ...ours,
    ...withRecordings(ours, sounds.sofar),
    async loadAll() {
      await Promise.all([ours.loadAll(), flipbooks.done, sounds.done]);
    },
    drawBackdrop(pen, mood, height) {
      if (!drawBackground(pen, pictures, mood, height, ours.colours.background))
        ours.drawBackdrop(pen, mood, height);
    },
    drawCabinet(pen, mood, plan) {
      if (!frame) return ours.drawCabinet(pen, mood, plan);
      if (opening) ours.drawReels(pen, mood, plan);
      drawFrame(pen, frame, opening, plan);
    },
    winAnimation(name, side, still) {
      const flipbook = (): Flipbook | undefined => flipbooks.sofar.get(winSlot(name));
      const standIn = ours.winAnimation(name, side, still);
      return winSlot(name) in client.matches
        ? flipped(flipbook, badged(look, name, side), side, standIn)
        : standIn;
    },
  };
}

/** The client's nearest background, cropped to fill, since ours beside theirs would look like a fault. */
function drawBackground(
  pen: Pen,
  pictures: Map<string, Picture>,
  mood: Mood,
  height: number,
  ground: string,
): boolean {
  const { width } = pen.canvas;
  const shapes = height > width ? (["upright", "wide"] as const) : (["wide", "upright"] as const);
  const inMood = (each: Mood): Picture | undefined =>
    shapes.map((shape) => pictures.get(BACKGROUNDS[each][shape])).find(Boolean);
  const picture = inMood(mood) ?? inMood("base");
  if (!picture) return false;
  const scale = Math.max(width / picture.width, height / picture.height);
  const size = [picture.width * scale, picture.height * scale] as const;
  wash(pen, ground);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, (width - size[0]) / 2, (height - size[1]) / 2, ...size);
  if (!inMood(mood)) wash(pen, DUSK);
  return true;
}

/** Gives a page the marks that the maths puts on its symbol, if there are any. */
function badged(look: Look, name: string, side: number): (page: Picture) => Picture {
  const symbol = look.view.symbols.find((each) => each.name === name);
  if (symbol?.multiplier === 1 && !symbol.split && !symbol.special?.persistent) return (page) => page;
  const motifs = new Map(look.motifs).set(name, { kind: "image", of: name });
  const marked = new Map<Picture, Picture>();
  return (page) => {
    const own = { ...look.own, symbols: new Map([[name, page]]) };
    const picture = marked.get(page) ?? symbolSprite({ ...look, motifs, own }, name, side);
    marked.set(page, picture);
    return ready(picture);
  };
}

function flipped(
  flipbook: () => Flipbook | undefined,
  finish: (page: Picture) => Picture,
  side: number,
  standIn: WinAnimation,
): WinAnimation {
  return {
    get length() {
      return (flipbook() ?? standIn).length;
    },
    draw(pen, centre, phase) {
      const pages = flipbook()?.pages ?? [];
      const page = pages[Math.min(pages.length - 1, Math.floor(phase * pages.length))];
      const box = { x: centre.x - side / 2, y: centre.y - side / 2, width: side, height: side };
      if (page) contain(pen, finish(page), box);
      else standIn.draw(pen, centre, phase);
    },
  };
}
