import { beforeEach, expect, test, vi } from "vitest";
import { paint, penOf, stamp } from "./pen";
import { asPart, gradually, inTurn } from "./sketch";

const FILL_MS = 3;
const slices = [];
let now = 0;

/** Its pixels are a list of what was drawn, each with the opacity of the moment. A fill takes time. */
class Canvas {
  pixels = [];
  private readonly saved = [];
  private readonly pen = {
    canvas: this,
    globalAlpha: 1,
    save: function () {
      this.canvas.saved.push(this.globalAlpha);
    },
    restore: function () {
      this.globalAlpha = this.canvas.saved.pop();
    },
    fillRect: function (name) {
      if (name === "broken") throw new Error("The brush broke.");
      now += FILL_MS;
      this.canvas.pixels.push([name, this.globalAlpha]);
    },
    drawImage: function ({ pixels }) {
      this.canvas.pixels.push([...pixels]);
    },
    clearRect() {},
  };

  getContext() {
    return this.pen;
  }
}

beforeEach(() => {
  vi.stubGlobal("setTimeout", (slice) => slices.push(slice));
  vi.stubGlobal("performance", { now: () => now });
  vi.stubGlobal("HTMLCanvasElement", Canvas);
  vi.stubGlobal("document", { createElement: () => new Canvas() });
  now += 1000;
});

async function takeSlice() {
  slices.shift()();
  await new Promise(setImmediate);
}

function scene() {
  return paint(9, 9, (pen) => {
    pen.globalAlpha *= 0.5;
    for (let star = 0; star < 10; star++) pen.fillRect(`star ${star}`);
    asPart(pen, (part) => {
      part.globalAlpha *= 0.5;
      part.drawImage(paint(3, 3, (layer) => layer.fillRect("moon")));
    });
    inTurn(pen, ({ canvas }) => canvas.pixels.reverse());
    pen.fillRect("ground");
  });
}

/** Sketches a picture, and takes the first slice of it. */
async function begun(make) {
  let picture = null;
  const done = gradually(() => {
    picture = make();
  });
  done.catch(() => {});
  await takeSlice();
  return { picture, done };
}

test("a picture that is painted gradually comes out the same, in short slices", async () => {
  const { picture, done } = await begun(scene);
  expect(picture.pixels).toHaveLength(2);
  while (slices.length > 0) {
    const start = now;
    await takeSlice();
    expect(now - start).toBeLessThanOrEqual(2 * FILL_MS);
  }
  await done;
  expect(picture.pixels).toEqual(scene().pixels);
});

test.each([
  ["drawn", (picture) => stamp(penOf(new Canvas()), picture, { x: 0, y: 0 })],
  ["read", penOf],
])("one that is %s too soon is finished there and then, and only once", async (_name, use) => {
  const { picture } = await begun(scene);
  use(picture);
  expect(picture.pixels).toEqual(scene().pixels);
  while (slices.length > 0) await takeSlice();
  expect(picture.pixels).toEqual(scene().pixels);
});

test("a fault in a slice is met again by whoever needs the picture", async () => {
  const { picture, done } = await begun(() => paint(9, 9, (pen) => pen.fillRect("broken")));
  await expect(done).rejects.toThrow("The brush broke.");
  expect(() => penOf(picture)).toThrow("The brush broke.");
});
