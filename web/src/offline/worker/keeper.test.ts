/** The service worker: what it saves, what it answers with, and when it gives way. */
import { describe, expect, test } from "vitest";
import { exported, page, World } from "../../../testing/offline";
import { copyName } from "../contract";

const LISTING = "<title>Directory listing for /</title>";

describe("a saved export", () => {
  test("is served with no host, whatever the address's parameters", async () => {
    const world = new World();
    const { visit, read } = await world.installed("v1");
    expect(world.news.map(({ fraction }) => fraction)).toEqual([0.25, 0.5, 0.75, 1]);
    world.host = null;
    expect(await visit("?game=link&lang=de")).toBe(page("v1"));
    expect(await read("runtime/0a/python.wasm")).toBe("python");
  });

  test("leaves a game server's requests, and other sites', to the browser", async () => {
    const { answer } = await new World().installed("v1");
    const others = [
      answer("rounds"),
      answer("", { method: "POST" }),
      answer("client/"),
      answer("constructor"),
    ];
    expect(others).toEqual(Array(4).fill(undefined));
  });

  test("costs no download to check, and gets back a file that the browser has dropped", async () => {
    const world = new World();
    const { keeper, registration } = await world.installed("v1");
    [world.sent, world.news] = [[], []];
    await keeper.inspect();
    expect([world.sent, world.news.map(({ is }) => is)]).toEqual([[], ["saved", "current"]]);
    expect(registration.update).not.toHaveBeenCalled();

    world.caches.get(copyName(world.root, "v1")).delete(`${world.root}assets/main-v1.js`);
    await keeper.inspect();
    expect(world.sent).toEqual(["assets/main-v1.js"]);
  });

  test("takes in tags that the host adds to its page", async () => {
    const world = new World();
    const { keeper, visit } = await world.installed("v1");
    world.host["index.html"] += "<script src=counter.js></script>";
    await keeper.inspect();
    expect(await visit()).toContain("counter.js");
  });

  test.each([
    ["cannot be reached", null],
    ["is out of order", { "index.html": 503, "service-worker.js": 503 }],
    ["asks for a password", { "index.html": 401, "service-worker.js": 401 }],
    ["has been emptied", {}],
    ["lists an empty folder", { "index.html": LISTING }],
    ["has half a page", { "index.html": page("v2").slice(0, -5) }],
    ["shows a notice of maintenance", { ...exported("v1"), "index.html": "<h1>Back soon</h1>" }],
  ])("stays while the host %s", async (_, host) => {
    const world = new World();
    const { keeper, visit } = await world.installed("v1");
    world.host = host;
    await keeper.inspect();
    expect([await visit(), world.news.at(-1).is]).toEqual([page("v1"), "saved"]);
  });

  test.each([
    ["an export with no worker", { ...exported("v1"), "index.html": page() }],
    ["another site", { "index.html": "<h1>Our games</h1>" }],
  ])("gives way to %s, and removes no other cache", async (_, host) => {
    const world = new World();
    world.caches.set(copyName(`${world.root}client/`, "below"), new Map());
    const { keeper, registration } = await world.installed("v1");
    world.host = host;
    await keeper.inspect();
    expect([world.kept, world.news.at(-1)]).toEqual([["below"], { is: "withdrawn" }]);
    expect(registration.unregister).toHaveBeenCalled();
  });
});

describe("a new export", () => {
  test("is noticed, and only what has changed is fetched", async () => {
    const world = new World();
    const old = await world.installed("v1");
    world.host = exported("v2");
    await old.keeper.inspect();
    expect(old.registration.update).toHaveBeenCalled();
    expect([await old.visit(), world.news.at(-1).is]).toEqual([page("v1"), "saved"]);
    await world.installed("v2");
    expect(world.sent.sort()).toEqual(["assets/main-v2.js", "index.html", "standalone.html"]);
  });

  test("leaves an open tab its own files, until that tab has gone", async () => {
    const world = new World();
    await world.installed("v1");
    world.locks = [copyName(world.root, "v1")];
    const { keeper, read, visit } = await world.installed("v2");
    await keeper.inspect();
    expect(await visit()).toBe(page("v2"));
    expect(await visit("?embed=1&export=v1")).toBe(page("v1"));
    expect(await read("standalone.html?export=v1")).toBe(page("templatev1"));
    expect(await read("assets/main-v1.js")).toBe("script v1");
    world.locks = [];
    await keeper.inspect();
    expect(world.kept).toEqual(["v2"]);
  });

  test.each([
    ["a missing file", "assets/main-v2.js", 404],
    ["a file cut short", "assets/main-v2.js", "scri"],
    ["the old page", "index.html", page("v1")],
    ["half a page", "index.html", page("v2").slice(0, -5)],
  ])("with %s is refused, and carries on once that is mended", async (_, file, body) => {
    const world = new World();
    const old = await world.installed("v1");
    world.host = { ...exported("v2"), [file]: body };
    await expect(world.worker("v2").keeper.install()).rejects.toThrow(file);
    expect(world.news.at(-1)).toEqual({ is: "failed", file, version: "v2" });
    expect(await old.visit()).toBe(page("v1"));
    await world.installed("v2");
    expect(world.sent).toEqual([file]);
  });

  test("that does not fit gives its room back", async () => {
    const world = new World();
    await world.installed("v1");
    world.room = 2;
    await expect(world.installed("v2")).rejects.toThrow("No room.");
    expect([world.kept, world.news.at(-1)]).toEqual([["v1"], { is: "failed", version: "v2" }]);
  });
});

describe("a port of this machine", () => {
  test.each([
    ["another export", exported("v2"), page("v2")],
    ["a game server", {}, "Error 404"],
    ["another folder", { "index.html": LISTING }, LISTING],
    ["a site with a worker of its own", { "index.html": "Mine", "service-worker.js": "mine" }, "Mine"],
  ])("shows %s at once, and the copy when that has stopped", async (_, host, shown) => {
    const world = new World("http://127.0.0.1:8000/");
    const { visit } = await world.installed("v1");
    world.host = host;
    expect(await visit()).toBe(shown);
    world.host = null;
    expect(await visit()).toBe(page("v1"));
  });

  test("is given up to `py-maths play`", async () => {
    const world = new World("http://localhost:8000/");
    const { visit } = await world.installed("v1");
    world.host = { "index.html": page() };
    expect([await visit(), world.kept]).toEqual([page(), []]);
  });
});
