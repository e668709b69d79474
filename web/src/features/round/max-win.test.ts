import { beforeEach, expect, test } from "vitest";
import { stubCanvas } from "../../../testing/fake-canvas";
import { gameText } from "../../../testing/maths";
import { Rehearsal } from "../../../testing/rehearsal";
import { roundOf } from "../../../testing/tours";

beforeEach(stubCanvas);

test.each([
  ["hold-and-win", 20, "hold_end"],
  ["free-spins-and-pick", 12, "pick"],
  ["free-spins-and-pick", 700, "free_end"],
  ["spin-while-you-win", 8, "end_prize"],
  ["walking-wilds", 90, "walk_end"],
])("%s stops at a cap of %i, which the meter never passes, and crowns it", async (name, cap, type) => {
  const game = { ...JSON.parse(gameText(name)), max_win: cap };
  const { view, events, win } = roundOf({ game, scenario: "max-win", types: [type] });
  const rehearsal = new Rehearsal(view, { speed: "turbo" });
  rehearsal.startRound();
  for (const event of events.slice(0, -1)) {
    await rehearsal.play([event]);
    expect(rehearsal.stage.win).toBeLessThanOrEqual(win);
  }
  const heard = rehearsal.cues.length;
  await rehearsal.play(events.slice(-1));
  expect(rehearsal.cues.slice(heard).map(([, cue]) => cue)).toContain("fanfare");
  expect([rehearsal.win, rehearsal.stage.scene.note]).toEqual([win, expect.stringContaining("Max win")]);
});
