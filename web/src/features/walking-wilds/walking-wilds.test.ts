import { expect, test } from "vitest";
import { Rehearsal } from "../../../testing/rehearsal";
import { roundOf, testTours } from "../../../testing/tours";
import { byCell, distinct } from "../../stage/board";
import { walkingWilds } from ".";

const tour = {
  game: "walking-wilds",
  scenario: "bonus",
  types: ["walk_start", "walk_join", "walk_end", "walk"],
};

function walkersAfter(event, before) {
  if (event.type === "spin") return event.walkers;
  if (event.type === "walk") return event.moves.flatMap(({ to }) => to ?? []);
  return ["walk_start", "walk_join"].includes(event.type) ? [...before, ...event.cells] : before;
}

testTours([walkingWilds], [tour], (event, { walkers }) => ({
  walkers: distinct(walkersAfter(event, walkers)).sort(byCell),
}));

test("its trigger has no fanfare", async () => {
  const { view, events } = roundOf(tour);
  const rehearsal = new Rehearsal(view);
  await rehearsal.play(events.filter(({ type }) => type === "trigger"));
  expect([rehearsal.now, rehearsal.cues]).toEqual([0, []]);
});
