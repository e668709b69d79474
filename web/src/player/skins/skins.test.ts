/** Whose skin is on show: across games, reloads, tabs, links and past rounds. */
import { Blob, File } from "node:buffer";
import { randomBytes } from "node:crypto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { callMaths } from "../../../testing/maths";
import { FakeStorage, GAMES, open, pack, pass, until, visit } from "../../../testing/player";
import { released } from "../../../testing/released";
import { skinOn } from "../../skins/client/client-skin";
import { slotsOf } from "../../skins/client/slots";
import { templateName } from "../library";
import { Rebranding } from "../rebranding";
import { roundLink } from "../round-link";
import { chosenFiles } from "./hand-over";
import { matchedPieces, unmatchedPieces } from "./mending";
import { packed } from "./packing";

vi.mock("../../shared/data-url", () => ({
  dataUrlOf: async (blob) => `data:;base64,${Buffer.from(await blob.arrayBuffer()).toString("base64")}`,
}));

// Node's own can be stored and streamed.
beforeEach(() => void vi.stubGlobal("Blob", Blob));

function folder(name, contents) {
  const files = Object.entries(contents).map(([path, content]) =>
    Object.assign(new File([content], path), { webkitRelativePath: `${name}/${path}` }),
  );
  return chosenFiles(files);
}

const client = (title, more = {}) => ({ "Wild.png": title, "skin.json": JSON.stringify({ title }), ...more });
const skinsOf = ({ player }) => new Rebranding(player).skins;
const drop = (page, name, contents = client(`${name} Gold`)) => skinsOf(page).adopt(folder(name, contents));
const titleOn = ({ stage }) => stage.view.theme.title;
const wornBy = ({ stage }) => skinOn(stage.view);

async function act({ notices }, label, holds) {
  notices.shown.value.find(({ action }) => action?.label === label).action.run();
  await until(holds);
}

describe("a skin", () => {
  test("outlives a reload and a change of game, and dresses no other game or tab", async () => {
    const storage = new FakeStorage();
    const before = await open("", { storage });
    await drop(before, "Acme");
    await before.navigation.visit("choice", GAMES[1]);
    const page = await before.reload();
    expect(titleOn(page)).toBeUndefined();
    await page.navigation.visit("choice", GAMES[0]);
    expect([titleOn(page), page.cabinet.game.value.text]).toEqual(["Acme Gold", GAMES[0].text]);
    expect(titleOn(await open("", { storage }))).toBeUndefined();
  });

  test("is switched by name to its own game, and leaves no trace of the last client", async () => {
    const page = await open("?player=pat");
    await page.navigation.visit("choice", GAMES[1]);
    await drop(page, "Bravo");
    await page.navigation.visit("choice", GAMES[0]);
    await drop(page, "Acme");
    await page.slot.spin({ seed: 1 });
    await skinsOf(page).switchTo(" BRAVO");
    expect([titleOn(page), page.cabinet.game.value.id]).toEqual(["Bravo Gold", GAMES[1].id]);
    await page.navigation.replay(page.account.save.history[0]);
    const dressed = page.library.games.map((game) => page.wardrobe.dress(game).view.theme);
    const editions = await page.library.editions.all();
    expect(JSON.stringify([dressed, editions, page.account.save, page.told(), location.href])).not.toMatch(
      /acme/i,
    );
  });

  test("hides the branding, the rounds and the notices of an earlier client", async () => {
    const page = await open("?player=pat");
    const rebranding = new Rebranding(page.player);
    rebranding.edit((theme) => ({ ...theme, title: "Acme Gold" }));
    await rebranding.result();
    await page.slot.spin({ seed: 1 });
    await page.navigation.visit("choice", GAMES[1]);
    page.notices.tell("Saved as acme-gold.html.");
    await drop(page, "Bravo");
    const past = await page.library.gameOf(page.account.save.history[0]);
    expect(JSON.stringify([page.library.games, past, page.told()])).not.toMatch(/acme/i);
    expect(JSON.stringify(await page.library.editions.all())).toMatch(/Acme Gold/);
  });

  test("waits for one that was dropped before its panel was closed", async () => {
    const page = await open();
    let finish = () => {};
    void skinsOf(page).adopt(new Promise((resolve) => (finish = resolve)));
    const later = drop(page, "Bravo");
    expect(skinsOf(page).isReading).toBe(true);
    finish(folder("Acme", client("Acme")));
    await later;
    expect([titleOn(page), skinsOf(page).isReading]).toEqual(["Bravo Gold", false]);
  });

  test("takes loose files, by its own labels too, until that is undone", async () => {
    const page = await open();
    await drop(page, "Acme", { "Wild.png": "", "skin.json": '{"labels": {"King": "Panda"}}' });
    await skinsOf(page).adopt(chosenFiles([new File([""], "panda.png")]));
    expect([wornBy(page).name, wornBy(page).matches]).toEqual([
      "Acme",
      { "symbol:Wild": ["Acme/Wild.png"], "symbol:King": ["panda.png"] },
    ]);
    await act(page, "Undo", () => !("panda.png" in wornBy(page).files));
  });

  test("in the folder that we gave is named by its title", async () => {
    const page = await open();
    await drop(page, `${templateName(GAMES[0].view)} (1)`, client("Acme"));
    expect(wornBy(page).name).toBe("Acme");
  });

  test("that is not kept is named, and the kept ones are not", async () => {
    const storage = new FakeStorage();
    await drop(await open("", { storage }), "Acme");
    expect((await open("?skin=Acne", { storage })).told()).toEqual([
      "This browser keeps no skin named Acne.",
    ]);
  });

  test("takes the panel's edits, and comes back when a reset is undone", async () => {
    const before = await open();
    await drop(before, "Acme");
    const rebranding = new Rebranding(before.player);
    rebranding.edit((theme) => ({ ...theme, title: "Acme Silver" }));
    rebranding.reset();
    await rebranding.result();
    expect([titleOn(before), location.search]).toEqual([undefined, expect.not.stringContaining("skin")]);
    await act(before, "Undo", () => location.search.includes("skin=Acme"));
    const page = await before.reload();
    expect([titleOn(page), page.cabinet.game.value.text]).toEqual(["Acme Silver", GAMES[0].text]);
  });

  test("replaces another of its name only when asked to", async () => {
    const page = await open();
    await drop(page, "art", client("Acme"));
    await drop(page, "Art", client("Bravo"));
    await skinsOf(page).rename("ART");
    expect([await page.wardrobe.kept.names(), page.told()[1]]).toEqual([
      ["art", "Art 2"],
      "Another skin has that name.",
    ]);
    await act(page, "Replace it", () => location.searchParams.get("skin") === "Art");
    expect([await page.wardrobe.kept.names(), titleOn(await page.reload())]).toEqual([["Art"], "Bravo"]);
  });

  test("that is refused leaves the last one on", async () => {
    const page = await open();
    await drop(page, "Acme");
    await drop(page, "Bravo", { "skin.json": "{" });
    expect([titleOn(page), page.told()]).toEqual(["Acme Gold", [expect.stringContaining("not valid JSON")]]);
  });

  test("is worn, with a warning, where the browser stores nothing", async () => {
    const page = await open("", { storage: Object.assign(new FakeStorage(), { isDown: true }) });
    await drop(page, "Acme", client("Acme", { "logo.png": "", "broken/frame.png": "" }));
    expect([titleOn(page), page.told()]).toEqual([
      "Acme",
      [expect.stringContaining("Acme/broken/frame.png"), expect.stringContaining("will not store")],
    ]);
  });

  test("as format 1 stored it opens whole", async () => {
    const { index, skin, link } = released("browser-skin-1.json");
    const storage = new FakeStorage();
    const files = Object.entries(skin.files).map(([path, bytes]) => [
      path,
      new Blob([Buffer.from(bytes, "base64")]),
    ]);
    storage.values.set("skins", index).set("skin:acme", { ...skin, files: Object.fromEntries(files) });
    for (const page of [await open("?skin=Acme", { storage }), await open(link)])
      expect([page.stage.view.theme, wornBy(page).matches, page.told()]).toEqual([
        skin.theme,
        skin.matches,
        [],
      ]);
  });
});

describe("a match", () => {
  test("is mended from the files left over, an animation by any of its frames", async () => {
    const before = await open();
    await drop(before, "Acme", { "Wild.png": "", "hero.png": "", "roar1.png": "", "roar2.png": "" });
    const [hero, , roar] = unmatchedPieces(wornBy(before));
    await skinsOf(before).mend(hero, "symbol:Wild");
    await skinsOf(before).mend(roar, "win:Wild");
    const skin = wornBy(await before.reload());
    expect([matchedPieces(skin), unmatchedPieces(skin)]).toEqual([
      [
        { slot: "symbol:Wild", paths: ["Acme/hero.png"] },
        { slot: "win:Wild", paths: ["Acme/roar1.png", "Acme/roar2.png"] },
      ],
      [{ slot: null, paths: ["Acme/Wild.png"] }],
    ]);
  });

  test("takes its symbol's label with it, unless that was chosen", async () => {
    const page = await open();
    await drop(page, "Acme", { "red-panda.png": "", "skin.json": '{"labels": {"Picture2": "Lamp"}}' });
    const labels = [];
    let from = null;
    for (const slot of ["symbol:Picture1", "symbol:Picture2", null]) {
      await skinsOf(page).mend({ paths: ["Acme/red-panda.png"], slot: from }, slot);
      from = slot;
      const { Picture1, Picture2 } = page.stage.view.theme.symbols;
      labels.push(`${Picture1.label}, ${Picture2.label}`);
    }
    expect(labels).toEqual(["Red panda, Lamp", "Tiger, Lamp", "Tiger, Lamp"]);
  });

  test("is found by the maths for every slot that the page has", () => {
    const endings = { picture: "png", sound: "mp3", font: "ttf" };
    const wanted = slotsOf(GAMES[0].view).map(({ id, name, medium }) => [id, [`${name}.${endings[medium]}`]]);
    const sizes = Object.fromEntries(wanted.map(([, [path]]) => [path, 1]));
    expect(callMaths("match_skin", { game: GAMES[0].text, sizes }).matches).toEqual(
      Object.fromEntries(wanted),
    );
  });
});

describe("a link", () => {
  async function linkFrom(contents) {
    const page = await open();
    await drop(page, "Acme", contents);
    await page.slot.spin({ seed: 1 });
    return page.wardrobe.addedTo(await roundLink(page.account.save.history[0], page.library), GAMES[0].id);
  }

  test("carries a small skin without its drafts, which the visitor's browser does not keep", async () => {
    const page = await open(await linkFrom(client("Acme", { "draft.png": randomBytes(2e6) })));
    await until(() => page.ends.length === 1);
    expect([titleOn(page), Object.keys(wornBy(page).files)]).toEqual(["Acme", ["Acme/Wild.png"]]);
    expect(await page.wardrobe.kept.names()).toEqual([]);
  });

  test("keeps its skin through a change of game and a reload", async () => {
    const before = await open(await linkFrom(client("Acme")));
    await until(() => before.ends.length === 1);
    await pass();
    await before.navigation.visit("choice", GAMES[1]);
    const page = await before.reload();
    expect(titleOn(page)).toBeUndefined();
    await page.navigation.visit("choice", GAMES[0]);
    expect(titleOn(page)).toBe("Acme");
  });

  test("is not made for a large one", async () => {
    expect(await linkFrom({ "Wild.png": randomBytes(8e5) })).toBeNull();
  });

  test.each([
    [{ urls: { "Wild.png": "wild.png" } }, /damaged/],
    [{ theme: { logo: "logo.png" } }, /theme.logo/],
  ])("cannot make the page fetch a file: %j", async (change, message) => {
    const maker = await open();
    await drop(maker, "Acme");
    const page = visit(pack("skin", JSON.stringify({ ...(await packed(wornBy(maker))), ...change })));
    await page.slot.ready;
    expect([wornBy(page), page.told()]).toEqual([undefined, [expect.stringMatching(message)]]);
  });
});
