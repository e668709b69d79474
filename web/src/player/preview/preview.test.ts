/** The player in the lab's frame, with the lab played by the test. */
import { Blob, File } from "node:buffer";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { FakeStage } from "../../../testing/fake-stage";
import { callMaths } from "../../../testing/maths";
import { FakeStorage, GAMES, open, pass, SITE_URL, until } from "../../../testing/player";
import { FRUIT } from "../../../testing/small-games";
import { fakeWorkers } from "../../../testing/worker";
import { skinOn } from "../../skins/client/client-skin";
import { Player } from "../player";
import { Rebranding } from "../rebranding";
import { chosenFiles } from "../skins/hand-over";
import { FramedPlayer } from "./preview";

beforeEach(() => void vi.stubGlobal("Blob", Blob));

function versionOf(file) {
  const text = typeof file === "string" ? file : JSON.stringify(file);
  return { text, view: callMaths("describe", { game: text }) };
}

async function framed(file, { storage = new FakeStorage(), skin = undefined } = {}) {
  const location = new URL("?embed=1", SITE_URL);
  vi.stubGlobal("location", location);
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("parent", { postMessage() {} });
  const lab = { showing: { ...versionOf(file), draft: "first", skin }, workers: fakeWorkers() };
  const host = {
    first: lab.showing,
    wanted: () => lab.showing,
    onSkin: (_, name) => Object.assign(lab, { showing: { ...lab.showing, skin: name } }),
    onSkinRenamed: vi.fn(),
    onTheme: vi.fn(),
  };
  const site = { catalogue: { games: GAMES, lab: true, rgs: "https://example.com/rgs" }, ...storage };
  const preview = new FramedPlayer(host, site, (keeping) => {
    lab.player = new Player({ ...keeping, makeStage: (options) => new FakeStage(options) });
    return lab.player;
  });
  const { player } = lab;
  onTestFinished(() => expect(player.stage.clashes).toEqual([]));
  await player.startup.ready;
  await preview.follow();
  const edit = async (next, more = {}) => {
    lab.showing = { ...lab.showing, ...versionOf(next), ...more };
    await Promise.all([preview.follow(), pass(200)]);
  };
  const wear = async (title) => {
    const files = [new File(["x"], "Bell.png"), new File([JSON.stringify({ title })], "skin.json")];
    preview.wear(await chosenFiles(files));
    await until(() => player.stage.view.theme.title === title);
    await preview.follow();
  };
  return { ...player, player, lab, host, preview, edit, wear };
}

test("an edit in mid-bonus ends the round and pays it, and the same worker plays the new game", async () => {
  const { controls, stage, account, latest, lab, edit } = await framed(GAMES[1].text);
  expect(stage.isMuted).toBe(true);
  controls.playBonus();
  await pass(350);
  expect(stage.inRound).toBe(true);
  const { record } = latest.dealt;
  await edit(FRUIT);
  expect([stage.view.name, stage.inRound, lab.workers.length]).toEqual(["Fruit", false, 1]);
  expect(account.balance.value).toBe(100_000 - record.bet + record.win);
  controls.spin();
  await pass(2000);
  expect(latest.dealt.record.game_hash).toBe(lab.showing.view.game_hash);
});

test("a round of an earlier version replays, and is not taken for an edit", async () => {
  const { controls, stage, account, navigation, host, edit } = await framed(FRUIT);
  controls.spin();
  await pass(2000);
  await edit({ ...FRUIT, name: "Later", pays: [{ symbol: "Plum", mode: "line", pay: { 3: 7 } }] });
  await Promise.all([navigation.replay(account.save.history[0]), pass(9000)]);
  expect(stage.shown.filter(({ event }) => event.type === "round_end")).toHaveLength(2);
  expect(stage.view.name).toBe("Later");
  expect(host.onTheme).not.toHaveBeenCalled();
});

test("whoever plays every line gets a new one too", async () => {
  const { cabinet, edit } = await framed({ ...FRUIT, rows: 2 });
  await edit({
    ...FRUIT,
    rows: 2,
    paylines: [
      [0, 0, 0],
      [1, 1, 1],
    ],
  });
  expect(cabinet.stake.value.lines).toBe(2);
});

test("out of sight it stops autoplay and draws no edit, and then catches up", async () => {
  const { autoplay, director, stage, preview, edit } = await framed(FRUIT);
  autoplay.start({ ...autoplay.plan, count: 500 });
  await pass(150);
  preview.setShown(false);
  await edit({ ...FRUIT, name: "Later" });
  expect([director.kind.value, stage.view.name, stage.speed]).toEqual(["idle", "Fruit", "instant"]);
  preview.setShown(true);
  await pass();
  expect([stage.view.name, stage.speed]).toEqual(["Later", "normal"]);
});

test("an edit made while the maths is down is shown after the retry", async () => {
  const { startup, stage, lab, edit } = await framed(FRUIT);
  lab.workers[0].crash();
  await edit({ ...FRUIT, name: "Later" });
  startup.retry();
  await pass();
  expect(stage.view.name).toBe("Later");
});

test("a skin outlasts edits and a reload, stays with its draft, and is not among the visitor's own", async () => {
  const storage = new FakeStorage();
  const { stage, controls, lab, edit, wear } = await framed(FRUIT, { storage });
  await wear("Acme");
  controls.spin();
  const renamed = JSON.stringify({ ...FRUIT, theme: { scene: "neon" } }).replaceAll("Bell", "Gong");
  const expectSkin = ({ view }) => {
    expect(view.theme).toMatchObject({ title: "Acme", scene: "neon" });
    expect(skinOn(view).matches).toEqual({ "symbol:Gong": ["Bell.png"] });
  };
  await edit(renamed);
  expectSkin(stage);
  expect(lab.showing.skin).toBe("Acme");
  await edit(FRUIT, { draft: "second", skin: undefined });
  expect(skinOn(stage.view)).toBeUndefined();
  expectSkin((await framed(renamed, { storage, skin: "Acme" })).stage);

  expect([...storage.values.keys()].sort()).toEqual(["lab:skin:acme", "lab:skins"]);
  expect(await (await open("", { storage })).wardrobe.kept.names()).toEqual([]);
});

test("the lab is told of a skin's new name", async () => {
  const { dresser, wardrobe, host, wear } = await framed(FRUIT);
  await wear("Acme");
  await Promise.all([dresser.rename("Apex"), pass(200)]);
  expect([host.onSkinRenamed.mock.calls, await wardrobe.kept.names()]).toEqual([
    [["Acme", "Apex"]],
    ["Apex"],
  ]);
});

test("a draft whose skin is no longer kept says so, and goes on without", async () => {
  const { notices, lab } = await framed(FRUIT, { skin: "Gone" });
  expect(notices.shown.value[0].text).toContain("no skin named Gone");
  expect(lab.showing.skin).toBeUndefined();
});

test("rebranding with no skin goes back to the draft", async () => {
  const { player, host } = await framed(FRUIT);
  new Rebranding(player).edit((theme) => ({ ...theme, title: "Mine" }));
  await until(() => host.onTheme.mock.calls.length > 0);
  expect(host.onTheme.mock.calls).toEqual([["first", { title: "Mine" }]]);
});
