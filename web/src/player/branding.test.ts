/** Whose branding is on show: across games, reloads, tabs and past rounds. */
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { callMaths } from "../../testing/maths";
import { FakeStorage, GAMES, open, pack, unpack, until } from "../../testing/player";
import { released } from "../../testing/released";
import { Editions, MAX_EDITIONS } from "./editions";
import { pastFootage } from "./footage";
import { Rebranding } from "./rebranding";
import { roundLink } from "./round-link";
import { withoutPicture, withPicture } from "./symbol-looks";

async function brand(page, ...changes) {
  const rebranding = new Rebranding(page.player);
  for (const change of changes) rebranding.edit((theme) => ({ ...theme, ...change }));
  await rebranding.result();
  return rebranding;
}

const titleOn = ({ stage }) => stage.view.theme.title;
const earlierTitles = async ({ player }) =>
  (await new Rebranding(player).earlier()).map(({ title }) => title);
const withTheme = (theme) => JSON.stringify({ ...JSON.parse(GAMES[0].text), theme });

async function linkedTheme({ library }, round) {
  const { file } = JSON.parse(unpack(await roundLink(round, library)));
  return file && JSON.parse(file).theme;
}

describe("branding", () => {
  test("outlives a change of game and a reload, but reaches no other tab and no frame", async () => {
    const storage = new FakeStorage();
    const before = await open("", { storage });
    await brand(before, { title: "Acme" });
    await before.navigation.visit("choice", GAMES[1]);
    const page = await before.reload();
    expect(page.cabinet.game.value.id).toBe(GAMES[1].id);
    await page.navigation.visit("choice", page.library.games[0]);
    expect(titleOn(page)).toBe("Acme");
    expect([titleOn(await page.reload("?embed")), titleOn(await open("", { storage }))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("of each sitting can be brought back in another tab", async () => {
    const storage = new FakeStorage();
    const first = await open("", { storage });
    await brand(first, { title: "Ac" }, { title: "Acme" });
    await brand(first, { title: "Bravo" });
    const page = await open("", { storage });
    expect((await earlierTitles(page)).sort()).toEqual(["Acme", "Bravo"]);
    const rebranding = new Rebranding(page.player);
    rebranding.bringBack((await rebranding.earlier()).find(({ title }) => title === "Acme"));
    await rebranding.result();
    expect([titleOn(page), await earlierTitles(page)]).toEqual(["Acme", ["Bravo"]]);
  });

  test("comes back when a reset is undone, and a reset outlives a reload", async () => {
    const page = await open();
    const rebranding = await brand(page, { title: "Acme" });
    rebranding.reset();
    rebranding.reset();
    await rebranding.result();
    expect(titleOn(page)).toBeUndefined();
    page.notices.shown.value[0].action.run();
    await rebranding.result();
    expect([titleOn(page), page.told()]).toEqual(["Acme", []]);
    rebranding.reset();
    await rebranding.result();
    const reloaded = await page.reload();
    expect([titleOn(reloaded), await earlierTitles(reloaded)]).toEqual([undefined, ["Acme"]]);
  });

  test.each([
    ["the site's", ""],
    ["a linked", pack("game", JSON.stringify({ ...JSON.parse(GAMES[0].text), rows: 4 }))],
  ])("of %s game that is too large for an address says so, and outlives a reload", async (_, address) => {
    const logo = `data:image/png;base64,${createHash("shake256", { outputLength: 780_000 }).digest("base64")}`;
    const page = await open(address);
    await brand(page, { logo });
    expect([location.hash, page.told()]).toEqual(["", [expect.stringContaining("too large for a link")]]);
    const { stage, told } = await page.reload();
    expect([stage.view.theme.logo === logo, stage.view.game_hash, told()]).toEqual([
      true,
      page.stage.view.game_hash,
      [],
    ]);
  });

  test("that cannot be stored says so once, and still tells past rounds apart", async () => {
    const page = await open("", { storage: { openShelf: () => Promise.reject(new Error("Denied.")) } });
    await brand(page, { title: "Ac" }, { title: "Acme" });
    expect(page.told()).toEqual([expect.stringContaining("will not store the branding")]);
    await page.slot.spin();
    await brand(page, { title: "Bravo" });
    expect((await linkedTheme(page, page.account.save.history[0])).title).toBe("Acme");
  });

  test("stored in format 1 comes back", async () => {
    const storage = new FakeStorage();
    const sample = released("browser-editions-1.json");
    storage.values.set("editions", sample.indexedDB);
    const page = await open("", {
      storage,
      tab: new Map([["py-maths:editions:/demo/", sample.sessionStorage]]),
    });
    expect(titleOn(page)).toBe("Acme");
  });

  test("is forgotten oldest first, and a newer release's is left alone", async () => {
    const storage = new FakeStorage();
    const editions = new Editions(storage.openShelf);
    for (let count = 0; count <= MAX_EDITIONS; count++) editions.keep({ ...GAMES[0], text: String(count) });
    const kept = await editions.all();
    expect([kept.length, kept.at(-1).text]).toEqual([MAX_EDITIONS, "1"]);
    storage.values.set("editions", { format: 2 });
    editions.keep(GAMES[0]);
    expect([await editions.isStored(), storage.values.get("editions")]).toEqual([false, { format: 2 }]);
  });
});

describe("a past round", () => {
  async function playedForEach(storage = new FakeStorage()) {
    const page = await open("?player=ann", { storage });
    for (const title of ["Acme", "Bravo"]) {
      await page.slot.spin();
      await brand(page, { title });
    }
    return page;
  }

  test("has its own branding in a link, in any tab", async () => {
    const storage = new FakeStorage();
    for (const page of [await playedForEach(storage), await open("?player=ann", { storage })]) {
      const [acme, plain] = page.account.save.history;
      expect([(await linkedTheme(page, acme)).title, await linkedTheme(page, plain)]).toEqual([
        "Acme",
        undefined,
      ]);
    }
  });

  test("has its own branding in a picture and a replay, and then the player's comes back", async () => {
    const page = await playedForEach();
    const [acme] = page.account.save.history;
    const { game } = await pastFootage(acme, page.player);
    expect([game.view.theme.title, titleOn(page)]).toEqual(["Acme", "Bravo"]);
    void page.navigation.replay(acme);
    await until(() => page.ends.length === 3);
    expect(titleOn(page)).toBe("Acme");
    await page.slot.spin();
    expect([titleOn(page), page.account.save.history[0].title]).toEqual(["Bravo", "Bravo"]);
  });

  test("of release 1.0, whose branding is not known, gets none", async () => {
    const page = await playedForEach();
    const { edition, ...round } = page.account.save.history[0];
    expect(await linkedTheme(page, round)).toBeUndefined();
  });

  test("is not mixed up between two of a site's games with the same maths", async () => {
    const siteOf = (title) => {
      const text = withTheme({ title });
      return [{ id: "client", text, view: callMaths("describe", { game: text }), summary: null }, ...GAMES];
    };
    const storage = new FakeStorage();
    const monday = await open("?player=ann", { storage, games: siteOf("Acme") });
    await monday.slot.spin();
    await monday.navigation.visit("choice", GAMES[0]);
    expect([location.search, location.hash]).toEqual([expect.stringContaining(GAMES[0].id), ""]);
    await monday.slot.spin();

    const tuesday = await open("?player=ann", { storage, games: siteOf("Bravo") });
    const [plain, acme] = tuesday.account.save.history;
    expect([
      await linkedTheme(tuesday, acme),
      await linkedTheme(tuesday, { ...acme, edition: "forgotten" }),
    ]).toEqual([{ title: "Acme" }, {}]);
    expect(titleOn(await tuesday.reload(await roundLink(plain, tuesday.library)))).toBeUndefined();
  });
});

describe("a symbol's label", () => {
  const { theme } = GAMES[0].view;

  test.each([
    ["golden-panda.png", "Golden panda"],
    ["Red_7@2x.webp", "Red 7"],
    ["10.svg", "10"],
    ["imago.png", "Imago"],
    ["IMG_2034.JPG", undefined],
    ["20240101_1200.jpg", undefined],
    ["lantern.png", undefined],
  ])("follows the picture %s, and comes back with the built-in art", (fileName, label) => {
    const changed = withPicture(theme, "Picture1", "data:", fileName);
    expect(changed.symbols.Picture1).toEqual({ icon: "tiger-face", image: "data:", label });
    expect(withoutPicture(changed, "Picture1", theme)).toEqual(theme);
  });
});
