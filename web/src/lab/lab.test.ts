import { describe, expect, test } from "vitest";
import { goodFile, outOfReach, rtpOf, settle, settledLab, shipped } from "../../testing/lab";
import { pass, workers } from "../../testing/lab-workers";
import { setAt } from "./game-file";
import { actOnGame, restartMaths } from "./lab";

const WILD_PAY = ["pays", 0, "pay", "3"];
const setPay = (lab, pay) => lab.draft.change((file) => setAt(file, WILD_PAY, pay));
const goodPay = (lab) => goodFile(lab).pays[0].pay[3];
const notice = (lab) => lab.notices.latest.value?.text;
const callsOf = (name) => workers.calls.filter(({ method }) => method === name);

function withPay(pay) {
  const game = shipped();
  setAt(game, WILD_PAY, pay);
  return game;
}

describe("pricing", () => {
  test("an edit is priced, and measured from the starting game", async () => {
    const lab = await settledLab();
    const { isChecking, isSheetStale, price, startPrice } = lab.pricing;
    setPay(lab, 125);
    expect([isChecking.value, isSheetStale.value]).toEqual([true, true]);
    await settle();
    expect([isChecking.value, isSheetStale.value]).toEqual([false, false]);
    expect([price.value.rtp, startPrice.value.rtp]).toEqual([rtpOf(withPay(125)), rtpOf(shipped())]);
  });

  test("the price of an edit that was overtaken is never shown, and the good game waits for the latest", async () => {
    const lab = await settledLab();
    const shown = [];
    lab.pricing.price.subscribe(({ rtp }) => shown.push(rtp));
    setPay(lab, 1);
    const good = lab.pricing.goodGame();
    await pass(5);
    setPay(lab, 12);
    setPay(lab, 125);
    await settle();
    expect(shown).toEqual([rtpOf(shipped()), rtpOf(withPay(125))]);
    expect(callsOf("price").map(({ params }) => JSON.parse(params.game).pays[0].pay[3])).toEqual([
      50, 1, 125,
    ]);
    expect(JSON.parse((await good).text)).toEqual(withPay(125));
  });

  test("a sheet that comes late is dropped, and a download waits for the right one", async () => {
    workers.held = ["sheet"];
    const lab = await settledLab();
    const wanted = lab.pricing.goodGameWithSheet();
    lab.draft.change((file) => setAt(file, ["name"], "Second"));
    await settle();
    workers.waiting[0].end();
    await settle();
    expect(lab.pricing.sheet.value).toBeNull();
    workers.waiting[1].end();
    expect((await wanted).figures).toBe("Figures of Second");
  });

  test("JSON is judged once the typing pauses", async () => {
    const lab = await settledLab();
    for (const text of ["{", '{"format"', JSON.stringify(withPay(7))]) {
      lab.draft.type(text);
      await pass(349);
    }
    expect(callsOf("price")).toHaveLength(1);
    await settle();
    expect([callsOf("price").length, goodPay(lab), lab.draft.version.value.fitsForms.value]).toEqual([
      2,
      7,
      true,
    ]);
  });

  test("an image that cannot be read is a fault, and the price goes back to the good game's", async () => {
    const lab = await settledLab();
    lab.draft.type(JSON.stringify({ ...withPay(7), theme: { logo: "data:image/png;base64,AAAA" } }));
    await settle();
    expect(lab.pricing.fault.value).toEqual({ message: "The logo cannot be read.", place: ["theme"] });
    expect(lab.pricing.price.value.rtp).toBe(rtpOf(shipped()));
  });

  test("an edit made while the maths is down is priced after a restart", async () => {
    const lab = await settledLab();
    workers.started[0].send({ type: "crash", reason: "out of memory" });
    setPay(lab, 500);
    await settle();
    expect([lab.lanes.failure.value, notice(lab)]).toEqual([
      expect.stringContaining("out of memory"),
      undefined,
    ]);
    restartMaths(lab);
    await settle();
    expect([lab.lanes.failure.value, goodPay(lab)]).toEqual([null, 500]);
  });
});

describe("jobs", () => {
  async function startedJob(start) {
    workers.held = ["simulate", "tune"];
    const lab = await settledLab();
    await begin(lab, start);
    return lab;
  }
  function begin(lab, start) {
    lab.notices.attempt(() => start(lab.jobs));
    return settle();
  }

  test("a simulation gives news and then a report, which stands until the game changes", async () => {
    const lab = await startedJob((jobs) => jobs.simulate(1000));
    const [run, [call]] = [lab.jobs.simulation.value, workers.waiting];
    expect(call.params).toMatchObject({ rounds: 1000, exact: rtpOf(shipped()) });
    call.tell({ rounds: 10 });
    expect([run.news.value, run.isRunning.value]).toEqual([{ rounds: 10 }, true]);
    call.end();
    await settle();
    expect([run.report.value, run.isRunning.value]).toEqual([["p", {}, "Report of 1000"], false]);
    setPay(lab, 1);
    await settle();
    expect(lab.jobs.simulation.value).toBeNull();
  });

  test.each([
    ["Cancel", (lab) => lab.jobs.cancel()],
    ["an edit", (lab) => setPay(lab, 1)],
    ["a simulation", (lab) => lab.jobs.simulate(1000)],
  ])("%s ends a tuning quietly, and its late answer changes nothing", async (_, interrupt) => {
    const lab = await startedJob((jobs) => jobs.tune(0.94));
    expect(lab.jobs.tuning.value).not.toBeNull();
    interrupt(lab);
    await pass(0);
    workers.waiting[0].end();
    await settle();
    expect([lab.jobs.tuning.value, notice(lab), goodFile(lab).name]).toEqual([
      null,
      undefined,
      shipped().name,
    ]);
  });

  test("a target out of reach is told, and changes nothing", async () => {
    const lab = await startedJob((jobs) => jobs.tune(0.94));
    workers.answer = outOfReach;
    workers.waiting[0].end();
    await settle();
    expect([notice(lab), lab.jobs.tuning.value, lab.draft.history.canUndo.value]).toEqual([
      "Out of reach.",
      null,
      false,
    ]);
  });

  test("with a fault in the draft, Tune refuses, and the rest ask before they use an older game", async () => {
    const lab = await settledLab();
    setPay(lab, -1);
    const { text } = lab.draft.version.value;
    await begin(lab, (jobs) => jobs.tune(0.94));
    expect([notice(lab), callsOf("tune")]).toEqual([expect.stringContaining("has a fault"), []]);
    await actOnGame(lab, () => lab.jobs.simulate(1000));
    expect(callsOf("simulate")).toEqual([]);
    lab.notices.latest.value.action.run();
    await settle();
    expect([callsOf("simulate").length, lab.draft.version.value.text]).toEqual([1, text]);
  });

  test("an error goes at the next edit", async () => {
    const lab = await settledLab();
    lab.notices.showError("Out of reach.");
    setPay(lab, 1);
    expect(notice(lab)).toBeUndefined();
  });

  test("an edit stops a simulation, and the worker goes on to the new sheet", async () => {
    const lab = await startedJob((jobs) => jobs.simulate(1000));
    const run = lab.jobs.simulation.value;
    setPay(lab, 1);
    await settle();
    expect([run.isRunning.value, run.report.value, notice(lab)]).toEqual([false, null, undefined]);
    expect([lab.jobs.simulation.value, lab.pricing.isSheetStale.value]).toEqual([null, false]);
  });

  test("a job that is started twice runs on, and is one step to undo", async () => {
    const lab = await startedJob((jobs) => jobs.tune(0.94));
    await begin(lab, (jobs) => jobs.tune(0.9));
    const [first, second] = workers.waiting;
    second.tell({ tried: 2 });
    first.tell({ tried: 1 });
    expect([second.params.rtp, lab.jobs.tuning.value.news.value]).toEqual([0.9, { tried: 2 }]);
    second.end();
    await settle();
    expect([goodFile(lab).name, notice(lab)]).toEqual(["Tuned", expect.stringContaining("is tuned")]);
    await pass(7000);
    expect(notice(lab)).toBeUndefined();
    lab.draft.history.undo();
    expect(lab.draft.history.canUndo.value).toBe(false);
  });
});
