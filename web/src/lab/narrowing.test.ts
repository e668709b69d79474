/** The lab on a game whose price is an estimate. */
import { expect, test } from "vitest";
import { FRUIT, realAnswer, settle, settledLab, usualAnswer } from "../../testing/lab";
import { workers } from "../../testing/lab-workers";

const ESTIMATED = JSON.stringify({ ...FRUIT, name: "Estimated" });

/** The quick price is within 0.4, and each step of narrowing gives the next of these. */
async function labNarrowing(...margins) {
  const lab = await settledLab();
  const within = (game, margin, can_narrow) => ({
    ...realAnswer("price", { game }),
    interval: [1 - margin, 1 + margin],
    can_narrow,
  });
  workers.held = ["narrow"];
  workers.answer = (method, params) => {
    if (params.game !== ESTIMATED || !["price", "narrow"].includes(method))
      return usualAnswer(method, params);
    return within(params.game, method === "price" ? 0.4 : margins.shift(), margins.length > 0);
  };
  lab.draft.revise(ESTIMATED);
  await settle();
  return lab;
}

async function step({ pricing }) {
  workers.waiting.shift().end();
  await settle();
  return [pricing.price.value.interval?.[1], pricing.isNarrowing.value];
}

test("an estimate is shown at once, and only ever gives way to a narrower one", async () => {
  const lab = await labNarrowing(0.5, 0.25, 0.125);
  expect(lab.pricing.price.value.interval).toEqual([0.6, 1.4]);
  expect([await step(lab), await step(lab), await step(lab)]).toEqual([
    [1.4, true],
    [1.25, true],
    [1.125, false],
  ]);
  expect(workers.waiting).toEqual([]);
});

test("an edit ends the narrowing, and a late step changes nothing", async () => {
  const lab = await labNarrowing(0.25, 0.125);
  lab.draft.revise(JSON.stringify(FRUIT));
  await settle();
  expect(await step(lab)).toEqual([undefined, false]);
  expect(workers.waiting).toEqual([]);
});
