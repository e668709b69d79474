import { describe, expect, test, vi } from "vitest";
import { DRAFT_KEY, FRUIT, goodFile, newTab, rtpOf, settle, settledLab, shipped } from "../../testing/lab";
import { pass } from "../../testing/lab-workers";
import { released } from "../../testing/released";
import { setAt } from "./game-file";
import { startLab } from "./lab";

const WILD_PAY = ["pays", 0, "pay", "3"];
const setPay = (lab, pay) => lab.draft.change((file) => setAt(file, WILD_PAY, pay));
const goodPay = (lab) => goodFile(lab).pays[0].pay[3];
const notice = ({ drafts }) => drafts.notices.latest.value?.text;
const paysByName = ({ drafts }) =>
  Object.fromEntries(drafts.list.map(({ name, text }) => [name, JSON.parse(text).pays[0].pay[3]]));
const NAME = shipped().name;

describe("the list of drafts", () => {
  test("keeps an edited game when another is opened, and leaves out an unedited shipped one", async () => {
    const lab = await settledLab();
    const { text } = lab.draft.version.value;
    expect(lab.drafts.list).toEqual([]);
    setPay(lab, 60);
    const { key } = lab.drafts.current;
    lab.drafts.open(JSON.stringify(FRUIT));
    lab.drafts.open(text);
    const reloaded = await settledLab();
    expect([goodPay(reloaded), paysByName(reloaded)]).toEqual([50, { [NAME]: 60, Fruit: 8 }]);
    reloaded.drafts.resume(key);
    await settle();
    expect(goodPay(reloaded)).toBe(60);
  });

  test("gives each a name of its own, and loses one only to Delete", async () => {
    const lab = await settledLab();
    setPay(lab, 60);
    lab.drafts.rename("Mine");
    const { key } = lab.drafts.current;
    lab.drafts.copy();
    setPay(lab, 70);
    lab.drafts.rename("Mine");
    expect(paysByName(lab)).toEqual({ Mine: 60, "Mine (2)": 70 });
    lab.drafts.delete(key);
    expect(paysByName(await settledLab())).toEqual({ "Mine (2)": 70 });
  });

  test("keeps both edits when two tabs change one draft", async () => {
    const first = await settledLab();
    setPay(first, 55);
    await settle();
    newTab();
    const second = await settledLab();
    setPay(first, 60);
    setPay(second, 70);
    await settle();
    expect(paysByName(startLab())).toEqual({ [NAME]: 60, [`${NAME} (2)`]: 70 });
    expect(notice(second)).toContain("Another tab");
  });
});

describe("the stored draft", () => {
  const RELEASED = released("lab-draft-1.json");

  test.each([{}, { name: "Mine", tags: [1] }])(
    "of release 1.0.0 opens whole, with the added fields %j",
    async (added) => {
      localStorage.setItem(DRAFT_KEY, JSON.stringify({ ...RELEASED, ...added }));
      const { draft, pricing, notices } = await settledLab();
      expect(draft.version.value).toMatchObject({ text: RELEASED.text, start: RELEASED.start });
      expect([pricing.good.value.text, pricing.fault.value.place]).toEqual([RELEASED.good, WILD_PAY]);
      expect([pricing.startPrice.value.rtp, notices.latest.value]).toEqual([
        rtpOf(JSON.parse(RELEASED.start)),
        null,
      ]);
    },
  );

  test("of release 1.1 keeps its name, its edits and its skin", async () => {
    for (const entry of Object.entries(released("lab-drafts-2.json"))) localStorage.setItem(...entry);
    const lab = await settledLab();
    expect([goodPay(lab), goodFile(lab).pays[0].pay[5], lab.live.skins.worn.value]).toEqual([
      50,
      7000,
      undefined,
    ]);
    lab.drafts.resume(lab.drafts.list.find(({ name }) => name === "Thunder Forge").key);
    await settle();
    expect([goodFile(lab), lab.live.skins.worn.value]).toEqual([shipped("strike"), "Acme"]);
  });

  test("keeps a bad edit that was never judged, with the last good game and the start", async () => {
    const lab = await settledLab();
    setPay(lab, 60);
    await settle();
    lab.draft.type('{"format": 1,');
    const reloaded = startLab();
    await settle();
    expect(reloaded.pricing.fault.value.message).toContain("not valid JSON");
    expect([reloaded.draft.version.value.text, goodPay(reloaded)]).toEqual(['{"format": 1,', 60]);
    expect(reloaded.pricing.startPrice.value.rtp).toBe(rtpOf(shipped()));
  });

  test.each([
    ["{oops", "damaged"],
    ["[]", "damaged"],
    ['{"format": 1, "text": 5}', "damaged"],
    ['{"format": 1, "text": "", "good": null}', "damaged"],
    ['{"format": 2}', "newer release"],
  ])("%s gets a message and is left alone", async (stored, message) => {
    localStorage.setItem(DRAFT_KEY, stored);
    const lab = await settledLab();
    await pass(60_000);
    expect(notice(lab)).toContain(message);
    expect([goodFile(lab), localStorage.getItem(DRAFT_KEY)]).toEqual([shipped(), stored]);
  });

  test("reports full storage once, until it has worked again", async () => {
    const lab = await settledLab();
    const setItem = vi.spyOn(localStorage, "setItem");
    const reports = [true, true, false, true].map((isFull, pay) => {
      setItem.mockImplementation(() => isFull && JSON.parse("{"));
      lab.drafts.notices.dismiss();
      setPay(lab, pay);
      return notice(lab)?.includes("will not survive a reload") ?? false;
    });
    expect(reports).toEqual([true, false, false, true]);
  });
});
