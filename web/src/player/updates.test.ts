// @vitest-environment happy-dom
/** When a tab saves the site, what the menu says of that, and when the tab moves on to a new export. */
import { describe, expect, test, vi } from "vitest";
import { button, key, press, show, text } from "../../testing/page";
import { pass, SITE_URL, stepTo } from "../../testing/player";
import { OfflineCopy } from "../offline/copy";

const READY = "A new version is ready.";
const FIVE_MINUTES = 300_000;

/** A tab of version "v1". `hear` gives it the worker's news. */
async function tab(address = "", browser = {}) {
  const channels = [];
  class Channel {
    constructor() {
      channels.push(this);
    }
  }
  const register = vi.fn(async () => ({}));
  vi.stubGlobal("BroadcastChannel", Channel);
  vi.stubGlobal("navigator", {
    userAgent: "",
    languages: ["en"],
    locks: { request: async () => {} },
    serviceWorker: { register, getRegistration: async () => undefined, addEventListener() {} },
    ...browser,
  });
  vi.stubGlobal("top", self);
  const page = await show(address, { offlineCopy: new OfflineCopy(SITE_URL, "v1") });
  location.reload = vi.fn();
  async function hear(data) {
    channels[0].onmessage({ data });
    await pass(1);
  }
  return { ...page, register, hear, update: () => hear({ is: "current", version: "v2" }) };
}

describe("saving", () => {
  test("waits for the game, and for a round that is under way", async () => {
    const { slot, register } = await tab();
    const finish = await stepTo(slot, "spin", { seed: "1" });
    await pass(10_000);
    expect(register).not.toHaveBeenCalled();
    await finish();
    await pass(1);
    expect(register).toHaveBeenCalledWith(`${SITE_URL}service-worker.js`);
  });

  test("is not begun by an embedded page", async () => {
    const { register } = await tab("?embed");
    await pass(10_000);
    expect(register).not.toHaveBeenCalled();
  });

  test("waits to be asked on mobile data, and the menu follows it", async () => {
    const { register, hear } = await tab("", { connection: { type: "cellular" } });
    await pass(10_000);
    await press("Menu");
    expect([text(".offline p"), register.mock.calls]).toEqual(["Not saved for offline use", []]);
    await press("Save");
    expect(register).toHaveBeenCalled();
    await hear({ is: "saving", fraction: 0.429, version: "v1" });
    expect(text(".offline p")).toBe("Saving for offline use: 42%");
    await hear({ is: "failed", version: "v1" });
    expect(text(".offline p")).toContain("Free some space.");
    await hear({ is: "saved", version: "v1" });
    await hear({ is: "failed", file: "index.html", version: "v2" });
    expect(text(".offline p")).toMatch(/^Ready to play offline.*this one stays/);
  });

  test("that the browser forbids is explained, and the game plays", async () => {
    const { slot, register } = await tab();
    register.mockRejectedValue(new DOMException("Denied.", "NotSupportedError"));
    await pass(10_000);
    expect((await slot.spin()).format).toBe(1);
    dispatchEvent(new Event("beforeinstallprompt"));
    await press("Menu");
    expect(text(".offline p")).toContain("HTTPS");
    expect(button("Install")).toBeUndefined();
  });

  test("comes with the browser's offer to install, which is taken up once", async () => {
    const { hear } = await tab();
    const prompt = vi.fn();
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    await hear({ is: "saved", version: "v1" });
    await press("Menu", "Install");
    expect([prompt.mock.calls.length, button("Install")]).toEqual([1, undefined]);
  });
});

describe("a new export", () => {
  test("reloads a tab that nobody has touched", async () => {
    await (await tab()).update();
    expect(location.reload).toHaveBeenCalledOnce();
  });

  test("is not mistaken for an older copy, or for the tab's own", async () => {
    const { hear } = await tab();
    await hear({ is: "saved", version: "v0" });
    await hear({ is: "current", version: "v1" });
    expect(location.reload).not.toHaveBeenCalled();
    await hear({ is: "saving", fraction: 1, version: "v2" });
    await hear({ is: "saved", version: "v2" });
    expect(location.reload).toHaveBeenCalledOnce();
  });

  test("waits for the end of a bonus, and is then only offered", async () => {
    const { slot, update, told } = await tab();
    const finish = await stepTo(slot, "hold_respin", { scenario: "bonus", seed: "1" });
    await update();
    await pass(2 * FIVE_MINUTES);
    await press("Menu");
    expect([told(), button("Reload").disabled]).toEqual([[], true]);
    await press("Close");
    await finish();
    await pass(1);
    expect(told()).toEqual([READY]);
    await pass(2 * FIVE_MINUTES);
    expect(location.reload).not.toHaveBeenCalled();
    await press("Menu", "Reload");
    expect(location.reload).toHaveBeenCalledOnce();
  });

  test("is not offered between the rounds of autoplay", async () => {
    const { autoplay, update, told, ends } = await tab("?speed=normal&seed=1");
    autoplay.start(autoplay.plan);
    await update();
    while (ends.length < 9) {
      expect(told()).toEqual([]);
      await pass(50);
    }
    await pass(5000);
    expect(told()).toContain(READY);
    expect(location.reload).not.toHaveBeenCalled();
  });

  test("waits for a dialog", async () => {
    const { director, update } = await tab();
    director.openDialog({ name: "rules" });
    await update();
    expect(location.reload).not.toHaveBeenCalled();
    director.closeDialog();
    await pass(1);
    expect(location.reload).toHaveBeenCalledOnce();
  });

  test("reloads a stand between two rounds once its visitor has gone, and keeps the loop on", async () => {
    const { attract, director, update } = await tab();
    const steps = [];
    location.reload.mockImplementation(() => steps.push(director.onStage.value.step));
    await key("Shift");
    attract.isOn.value = true;
    await update();
    await pass(FIVE_MINUTES - 2000);
    attract.turnOn();
    await pass(1000);
    expect(steps).toEqual([]);
    await pass(3000);
    expect([steps, location.searchParams.get("attract")]).toEqual([["resting"], "1"]);
    attract.turnOff();
  });

  test.each([
    ["an embedded page", "?embed", {}],
    ["the manual clock", "?clock=manual", {}],
    ["a browser that a test drives", "", { webdriver: true }],
  ])("never reloads %s", async (_, address, browser) => {
    await (await tab(address, browser)).update();
    await pass(2 * FIVE_MINUTES);
    expect(location.reload).not.toHaveBeenCalled();
  });
});
