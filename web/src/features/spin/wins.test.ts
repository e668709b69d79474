import { beforeEach, describe, expect, test } from "vitest";
import { stubCanvas } from "../../../testing/fake-canvas";
import { callMaths, gameText } from "../../../testing/maths";
import { Rehearsal } from "../../../testing/rehearsal";
import { overshoot } from "../../shared/easing";
import { boxOnReel, layOut } from "../../stage/layout";
import { exclamationPlace, PLATE_ASPECT } from "../common/plates";
import { platePlace } from "./win-plate";

beforeEach(stubCanvas);

function seeded(name, seed, scenario) {
  const game = gameText(name);
  return { view: callMaths("describe", { game }), ...callMaths("play", { game, seed, scenario }) };
}

test("a factor that counts in only some ways is shown in a true sum, and never multiplies the plate", async () => {
  const { view, events } = seeded("mystery-ways", 124);
  const rehearsal = new Rehearsal(view);
  const notes = new Set();
  await rehearsal.play(events, () => {
    notes.add(rehearsal.stage.scene.note);
    expect(rehearsal.reads("$0.40")).toBe(false);
  });
  expect([...notes]).toContainEqual(expect.stringContaining(": $0.20 + $0.20 × 2 = $0.60"));
});

describe("a Big Win", () => {
  const { view, events, win } = seeded("hold-and-win", 1, "big-win");

  test("stays off the Win meter until it is counted up", async () => {
    const rehearsal = new Rehearsal(view);
    await rehearsal.play(events.slice(0, -1));
    const meter = [rehearsal.win];
    await rehearsal.play(events.slice(-1), () => meter.push(rehearsal.win));
    expect([meter[0] < win / 2, meter[1] < win, meter.at(-1)]).toEqual([true, true, win]);
    expect(meter).toEqual(meter.toSorted((a, b) => a - b));
  });

  test("is on the meter with its payment at instant speed", async () => {
    const rehearsal = new Rehearsal(view, { speed: "instant" });
    await rehearsal.play(events.slice(0, -1));
    expect(rehearsal.win).toBe(win);
  });
});

test.each([
  [1280, 620],
  [390, 600],
  [640, 290],
])("in %i × %i, a win's plate is in view and hides no winning symbol", (width, height) => {
  const layout = layOut({
    area: { x: 0, y: 0, width, height },
    ratio: 1,
    rows: [3, 3, 3, 3, 3],
    jackpots: 4,
  });
  const all = [0, 1, 2, 3, 4].flatMap((col) => [0, 1, 2].map((row) => ({ col, row })));
  for (let pattern = 1; pattern < 2 ** all.length; pattern += 127) {
    const cells = all
      .filter((_, index) => (pattern >> index) & 1)
      .map(({ col, row }) => boxOnReel(layout.reels[col], row, 3));
    const { centre, size } = platePlace(layout, cells);
    const half = { x: (size * layout.unit * PLATE_ASPECT) / 2, y: (size * layout.unit) / 2 - 0.01 };
    const hidden = cells
      .filter((box) => box.x < centre.x + half.x && box.x + box.width > centre.x - half.x)
      .filter((box) => box.y < centre.y + half.y && box.y + box.height > centre.y - half.y);
    expect([hidden, centre.y + half.y <= height, size > 5]).toEqual([[], true, true]);
  }
});

test("on a sideways phone, LAST RESPIN is whole even at the top of its spring", () => {
  const layout = layOut({
    area: { x: 0, y: 0, width: 640, height: 290 },
    ratio: 1,
    rows: [3, 3, 3],
    jackpots: 4,
  });
  const { centre, size } = exclamationPlace(layout);
  const largest = Math.max(...Array.from({ length: 100 }, (_, step) => overshoot(step / 100)));
  expect(centre.y).toBeGreaterThan((11 * layout.unit * size * largest) / 2);
});
