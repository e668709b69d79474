// @vitest-environment happy-dom
import { fireEvent } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { FRUIT, goodFile, outOfReach, settle, usualAnswer } from "../../testing/lab";
import { all, lab, open, press, textOf } from "../../testing/lab-page";
import { pass, workers } from "../../testing/lab-workers";
import { filesInZip } from "../player/skins/archive";
import { download } from "../shared/download";
import { percentagesIn } from "./family";

vi.mock("../shared/download");

const MISS = "target.rtp is 88%, but the nearest strips give 87.9948%";

function made(label, misses = []) {
  const text = JSON.stringify({ ...FRUIT, target: { rtp: label / 100 } });
  return { made: { label, text, rtp: `${label}.0000%`, misses, estimate: null, sentences: [] } };
}

function answer(method, params) {
  if (method === "sheet") return { ...usualAnswer(method, params), figures: '{"sigma": 2.6458}' };
  return method === "tune_family" ? 2 : usualAnswer(method, params);
}

const setting = (label) => all(".tuning label").find((each) => each.textContent.startsWith(label)).control;
const button = (label) => all("button").find((each) => each.textContent === label);

async function tuneWith(settings, choices = [], game = FRUIT) {
  workers.answer = answer;
  await open(game);
  workers.held = ["tune", "tune_family"];
  press("Tuning options");
  for (const [label, value] of Object.entries(settings))
    fireEvent.input(setting(label), { target: { value } });
  for (const label of choices) fireEvent.click(button(label));
  fireEvent.submit(setting("RTPs").form);
  await settle();
  return workers.waiting[0];
}

test.each([
  ["96, 94,92 96", [96, 94, 92]],
  ["94,5; 92.25%", [94.5, 92.25]],
  ["96, 9x", null],
  ["0", null],
  ["0.94", null],
  ["", null],
])("the list “%s”", (typed, percentages) => {
  expect(percentagesIn(typed)).toEqual(percentages);
});

test("the options start from the file's target, and what is cleared is taken out of it", async () => {
  const game = { ...FRUIT, target: { rtp: 1, sigma_min: 2, keep: ["Plum"] } };
  const settings = { RTPs: "94.35", "Sigma at most": "4.5", "Sigma at least": "", Tolerance: "0.07" };
  const { params } = await tuneWith(settings, ["Bell"], game);
  expect([params.rtp, params.target]).toEqual([
    0.9435,
    { change: null, keep: ["Bell", "Plum"], sigma_min: null, sigma_max: 4.5, tolerance: 0.0007 },
  ]);
});

test("bounds that cross are refused in the form", async () => {
  const call = await tuneWith({ "Sigma at least": "5", "Sigma at most": "4" });
  expect([call, textOf(".tuning footer p")]).toEqual([undefined, "The least sigma is above the most."]);
  expect(textOf(".tuning .bounds p")).toContain("sigma is now 2.65");
});

test("a missed target offers the nearest game, which is one step to undo", async () => {
  const call = await tuneWith({ RTPs: "88" });
  call.tell(made("88", [MISS]));
  workers.answer = outOfReach;
  call.end();
  workers.answer = answer;
  await settle();
  expect(goodFile(lab)).toEqual(FRUIT);
  fireEvent.click(button("Keep the nearest"));
  await settle();
  expect([goodFile(lab).target, textOf(".toast")]).toEqual([{ rtp: 0.88 }, expect.stringContaining(MISS)]);
  press("Undo");
  await settle();
  expect(goodFile(lab)).toEqual(FRUIT);
});

test("the interval of a tuned estimate waits to be read", async () => {
  const call = await tuneWith({ RTPs: "94" });
  call.tell({ made: { ...made("94").made, estimate: "It lies from 92% to 96%." } });
  call.end();
  await pass(10_000);
  expect(textOf(".toast")).toContain("It lies from 92% to 96%.");
});

test("each member of a family becomes a draft as it comes, and they download together", async () => {
  const call = await tuneWith({ RTPs: "96, 88" });
  call.tell(made("96"));
  await settle();
  expect([call.params.rtps, lab.jobs.tuning.value === null]).toEqual([[0.96, 0.88], false]);
  call.tell(made("88", [MISS]));
  call.end();
  await settle();
  expect(lab.drafts.list.map(({ name }) => name).sort()).toEqual([
    "Fruit",
    "Fruit 88% (nearest)",
    "Fruit 96%",
  ]);
  expect([goodFile(lab), textOf(".family .missed")]).toEqual([FRUIT, expect.stringContaining(MISS)]);

  vi.useRealTimers();
  fireEvent.click(button("Download all"));
  await vi.waitFor(() => expect(download).toHaveBeenCalled(), 10_000);
  const paths = [];
  for await (const { path } of filesInZip(download.mock.lastCall[0])) paths.push(path);
  expect(paths).toEqual(["fruit-96.json", "fruit-88-nearest.json"]);
  vi.useFakeTimers();
});

test("a member wears the skin of the draft that it was tuned from", async () => {
  const call = await tuneWith({ RTPs: "96 94" });
  lab.live.skins.put(lab.drafts.current.key, "Acme");
  call.tell(made("96"));
  call.end();
  await settle();
  press("Open Fruit 96%");
  expect([lab.drafts.current.name, lab.live.skins.worn.value]).toEqual(["Fruit 96%", "Acme"]);
});

test("Cancel keeps the members that were made, and one opens from the list", async () => {
  const call = await tuneWith({ RTPs: "96 94" });
  call.tell(made("96"));
  press("Cancel tuning");
  call.tell(made("94"));
  await settle();
  press("Open Fruit 96%");
  await settle();
  expect([lab.drafts.list.length, goodFile(lab).target]).toEqual([2, { rtp: 0.96 }]);
});
