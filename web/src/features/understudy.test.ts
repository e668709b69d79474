import { beforeEach, expect, test, vi } from "vitest";
import { stubCanvas } from "../../testing/fake-canvas";
import { movingSkin } from "../../testing/fake-motion";
import { Rehearsal } from "../../testing/rehearsal";
import { roundOf } from "../../testing/tours";
import { Understudy } from "../stage/understudy";
import { repertoire } from ".";

const SLOW_ART = ["drawBackdrop", "drawCabinet", "headline", "crest", "coinHeap", "curtain", "transition"];
const FRAME_MS = 200;

beforeEach(() => {
  stubCanvas();
  vi.stubGlobal("HTMLCanvasElement", class {});
});

/** Plays a round, and says which of the slow pictures were painted for a frame, and which ahead of one. */
async function painted({ view, events }, { speed = "normal", isSkipped = () => false } = {}) {
  const [skin, asked] = [movingSkin(), { late: [], ahead: [] }];
  let list = [];
  for (const name of SLOW_ART) {
    const paint = skin[name];
    skin[name] = (...parts) => list.push(name) && paint(...parts);
  }
  const lead = new Rehearsal(view, { skin, speed });
  lead.startRound();
  await lead.frameAt(0);
  const understudy = new Understudy(lead.stage, events, repertoire);
  for (const event of events) {
    let isShown = false;
    understudy.follow(event);
    if (isSkipped(event)) lead.skip();
    void lead.show(event).then(() => {
      isShown = true;
    });
    while (!isShown) {
      list = asked.ahead;
      await understudy.keepAhead();
      list = asked.late;
      await lead.frameAt(lead.now + FRAME_MS);
    }
  }
  return { ...asked, lead };
}

test.each([
  ["hold-and-win", "full-grid", "normal"],
  ["special-coins", "full-grid", "turbo"],
])("no frame of %s's %s paints a slow picture at %s speed", async (game, scenario, speed) => {
  const { late, ahead } = await painted(roundOf({ game, scenario }), { speed });
  expect(late).toEqual([]);
  expect(new Set(ahead)).toEqual(new Set(SLOW_ART));
  expect(ahead.filter((name) => name === "curtain").length).toBeLessThanOrEqual(4);
});

test("it is ahead again after a skip, and is neither heard nor counted", async () => {
  const round = roundOf({ game: "hold-and-win", scenario: "full-grid" });
  const { late, lead } = await painted(round, { isSkipped: ({ type }) => type === "hold_respin" });
  expect(late).toEqual([]);
  expect(lead.cues.filter(([, cue]) => cue === "trigger")).toHaveLength(1);
  expect(lead.win).toBe(round.win);
});

test("it gives up quietly on what it cannot show", async () => {
  const lead = new Rehearsal(roundOf({ game: "hold-and-win" }).view);
  await expect(new Understudy(lead.stage, [{ type: "avalanche" }], repertoire).keepAhead()).resolves.toBe(
    undefined,
  );
});
