/** The lab on a game with a cap, and the whole round of one with none. */
import { expect, test } from "vitest";
import { FRUIT, realAnswer, settle, settledLab } from "../../testing/lab";
import { workers } from "../../testing/lab-workers";

test("an edit is priced before the cap at once, and after it with the sheet", async () => {
  const lab = await settledLab();
  Object.assign(workers, { answer: realAnswer, held: ["sheet"] });
  lab.draft.revise(JSON.stringify({ ...FRUIT, max_win: 6 }));
  await settle();
  expect(lab.pricing.price.value).toMatchObject({ rtp: 1, awaits_cap: true });

  workers.waiting[0].end();
  await settle();
  expect(lab.pricing.price.value).toMatchObject({ rtp: 0.75, awaits_cap: false, cap_takes: 0.25 });
});

test("the whole round is worked out only while it is wanted", async () => {
  const lab = await settledLab();
  const release = lab.pricing.wantRound();
  await settle();
  release();
  lab.draft.revise(JSON.stringify(FRUIT));
  await settle();
  const sheets = workers.calls.filter(({ method }) => method === "sheet");
  expect(sheets.map(({ params }) => params.brief)).toEqual([true, false, true]);
});
