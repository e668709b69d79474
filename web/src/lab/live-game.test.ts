/** The lab's side of the game beside the editor, with the frame played by the test. */
import { expect, test, vi } from "vitest";
import { FRUIT, goodFile, newTab, settle, settledLab } from "../../testing/lab";
import { setAt } from "./game-file";
import { startLab } from "./lab";
import { CHARTS_TAB, NOT_LOADED, PLAY_TAB } from "./live-game";

const paying = (pay) => (file) => setAt(file, ["pays", 0, "pay", "3"], pay);

/** `shown` has the game that the frame found each time that it was told to follow. */
async function playing() {
  const lab = startLab();
  lab.drafts.open(JSON.stringify(FRUIT));
  lab.live.tab.value = PLAY_TAB;
  await settle();
  const [host, shown] = [lab.live.host.value, []];
  const preview = {
    follow: async () => shown.push(JSON.parse(host.wanted().text).pays[0].pay[3]),
    setShown: vi.fn(),
    saveDemo: async ({ text, skin }) => ({ text: `${JSON.parse(text).pays[0].pay[3]} in ${skin}` }),
  };
  host.onReady(preview);
  await settle();
  return { ...lab, lab, host, preview, shown };
}

test("the player loads only once there is a price and it is on show", async () => {
  const { live, pricing } = startLab();
  live.tab.value = PLAY_TAB;
  expect(live.host.value).toBeNull();
  live.tab.value = CHARTS_TAB;
  await settle();
  expect([pricing.good.value !== null, live.host.value]).toEqual([true, null]);
  live.tab.value = PLAY_TAB;
  expect(live.host.value.first.text).toBe(pricing.good.value.text);
});

test("it follows the last of a burst of edits, and undo, and keeps the last good game in a fault", async () => {
  const { draft, shown } = await playing();
  for (const step of [
    () => [1, 12, 120].map((pay) => draft.change(paying(pay), "typing")),
    () => draft.history.undo(),
    () => draft.change(paying(-1)),
  ]) {
    step();
    await settle();
  }
  expect(shown).toEqual([8, 120, 8, 8]);
});

test("the demo is of the latest edit, in the draft's skin", async () => {
  const { live, draft, drafts, notices, host } = await playing();
  host.onSkin(drafts.current.key, "Acme");
  draft.change(paying(9));
  await Promise.all([live.downloadDemo(), settle()]);
  expect(notices.latest.value.text).toBe("9 in Acme");
});

test("a double click on the demo makes one, and a later click another", async () => {
  const { live, notices, preview } = await playing();
  const saveDemo = vi.spyOn(preview, "saveDemo");
  const presses = [live.downloadDemo(), live.downloadDemo()];
  expect(notices.latest.value.isPending).toBe(true);
  await Promise.all(presses);
  expect(saveDemo).toHaveBeenCalledTimes(1);
  await live.downloadDemo();
  expect(saveDemo).toHaveBeenCalledTimes(2);
});

test("a skin makes a draft of a shipped game, and goes to its copies and no other draft", async () => {
  const { live, drafts } = await settledLab();
  live.skins.put(drafts.current.key, "Acme");
  const { key } = drafts.current;
  drafts.copy();
  expect(live.skins.worn.value).toBe("Acme");
  live.skins.put(drafts.current.key, undefined);
  drafts.open(JSON.stringify(FRUIT));
  expect(live.skins.worn.value).toBeUndefined();
  newTab();
  const later = await settledLab();
  later.drafts.resume(key);
  expect(later.live.skins.worn.value).toBe("Acme");
});

test("a renamed skin stays on every draft that wears it", async () => {
  const { live, drafts, host } = await playing();
  const { key } = drafts.current;
  host.onSkin(key, "Acme");
  drafts.copy();
  host.onSkinRenamed("Acme", "Apex");
  drafts.resume(key);
  expect(live.skins.worn.value).toBe("Apex");
});

test("rebranding in the frame is an edit, unless the draft has a fault", async () => {
  const { lab, draft, drafts, notices, host } = await playing();
  host.onTheme(drafts.current.key, { title: "Mine" });
  await settle();
  expect(goodFile(lab).theme).toEqual({ title: "Mine" });
  draft.type("{");
  await settle();
  host.onTheme(drafts.current.key, { title: "Lost" });
  expect([draft.version.value.text, notices.latest.value.isError]).toEqual(["{", true]);
});

test("a player that cannot be loaded fails the download, and is tried again only on request", async () => {
  const { live } = await settledLab();
  const refused = expect(live.downloadDemo()).rejects.toThrow(NOT_LOADED);
  await settle();
  live.host.value.onFailure();
  await refused;
  live.tab.value = PLAY_TAB;
  expect(live.host.value).toBeNull();
  live.retry();
  expect(live.host.value).not.toBeNull();
});
