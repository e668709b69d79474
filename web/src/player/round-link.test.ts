/** Links that carry a round or a game to another browser. */
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  after,
  eventsOf,
  GAMES,
  MARKUP,
  OPENING_BALANCE,
  open,
  pack,
  played,
  SITE_URL,
  shippedEntry,
  shownEvents,
  unpack,
  until,
  visit,
} from "../../testing/player";
import { released } from "../../testing/released";
import { packFragment, unpackFragment } from "./fragment";
import { localAddressWarning, roundLink } from "./round-link";

describe("a link", () => {
  const { game_hash, bet, lines, scenario, draws, win } = played({ seed: "1" });
  const toRound = (changes) =>
    pack(
      "round",
      JSON.stringify({ game: "hold-and-win", game_hash, bet, lines, scenario, draws, ...changes }),
    );
  const toGame = (changes) => pack("game", JSON.stringify({ ...JSON.parse(GAMES[0].text), ...changes }));

  test.each(released("round-links-1.json"))("of release 1.0 replays its win of $win", async (sample) => {
    const { stage, ends, told } = await open(sample.link);
    expect(eventsOf(shownEvents(stage), "spin").map(({ grid }) => grid)).toEqual(sample.grids);
    expect([ends, told()]).toMatchObject([
      [{ kind: "replay", win: sample.win, balance: OPENING_BALANCE }],
      [],
    ]);
  });

  test.each(released("round-links-2.json"))("of release 1.1 replays its round of $game", async (sample) => {
    const { stage, ends, told } = await open(sample.link, { games: [shippedEntry(sample.game)] });
    expect(eventsOf(shownEvents(stage), "spin").map(({ grid }) => grid)).toEqual(sample.grids);
    expect([ends, told()]).toMatchObject([[{ kind: "replay", win: sample.win }], []]);
  });

  test("replays a round elsewhere, and carries only how money is written", async () => {
    const sender = await open(`?game=${GAMES[2].id}&lines=7&player=ann&currency=EUR`);
    const record = await sender.slot.spin({ scenario: "bonus" });
    const link = await roundLink(sender.account.save.history[0], sender.library);
    expect(link.startsWith(`${SITE_URL}?currency=EUR#round=1.`)).toBe(true);
    expect(Object.keys(JSON.parse(unpack(link))).join()).toBe("game,game_hash,bet,lines,scenario,draws");
    const { stage, slot, latest } = await open(link);
    expect([shownEvents(stage).events, latest.mark.value]).toEqual([record.events, "showcaseReplay"]);
    expect(slot.state()).toMatchObject({ win: record.win, bet: record.bet, balance: OPENING_BALANCE });
  });

  test("carries a user's own game, whatever this site calls by its name", async () => {
    const own = JSON.parse(GAMES[0].text);
    own.pays[0].pay["5"] *= 2;
    const sender = await open(toGame(own));
    const record = await sender.slot.spin({ seed: 3, scenario: "bonus" });
    expect(record).toEqual(played({ game: JSON.stringify(own), seed: "3", scenario: "bonus" }));
    const linked = JSON.parse(unpack(await roundLink(sender.account.save.history[0], sender.library)));
    const { ends, told, stage } = await open(toRound({ ...linked, game: "hold-and-win" }));
    expect([ends[0].win, stage.view.game_hash]).toEqual([record.win, record.game_hash]);
    expect(told()).toEqual([expect.stringContaining("uses the maths of the time")]);
  });

  test("is never made longer than the 1 MiB that Firefox takes, but a released one that is still opens", async () => {
    const noise = (bytes) => createHash("shake256", { outputLength: bytes }).digest("base64");
    const withLogo = (bytes) => toGame({ theme: { logo: `data:image/png;base64,${noise(bytes)}` } });
    const [fits, tooLong] = [withLogo(720_000), withLogo(800_000)];
    expect((await packFragment("game", unpack(fits))).length).toBeGreaterThan(960_000);
    await expect(packFragment("game", unpack(tooLong))).rejects.toThrow("too large for a link");
    expect(await unpackFragment("game", tooLong)).toBe(unpack(tooLong));
    const { slot } = await open(tooLong);
    const record = await slot.spin();
    expect(await slot.round()).toEqual({ record, link: null, game: unpack(tooLong) });
  });

  test("may have the fields of a later release", async () => {
    expect((await open(toRound({ mode: "base" }))).ends).toMatchObject([{ win }]);
  });

  test.each([
    ["cut short", toRound().slice(0, -12)],
    ["damaged", "#round=1.%3Cscript%3E"],
    ["newer release", toRound().replace("=1.", "=2.")],
    ["too large", pack("game", " ".repeat(8_000_001))],
    ["does not describe a round", pack("round", "[]")],
    ["does not describe a round", pack("round", "{")],
    ["does not describe a round", toRound({ draws: ["1"] })],
    ["does not describe a round", toRound({ file: 5 })],
    ["maths has changed", toRound({ game_hash: "0".repeat(16) })],
    [`no game named ${MARKUP}`, toRound({ game: MARKUP, game_hash: "0" })],
  ])("that is broken gets a message before the maths loads: %s", async (message, fragment) => {
    const { slot, told, workers } = visit(fragment, { held: 1 });
    await until(() => told().length > 0);
    expect(told()).toEqual([expect.stringContaining(message)]);
    workers[0].release();
    expect((await slot.spin()).game_hash).toBe(game_hash);
  });

  test.each([
    ["draws", toRound({ draws: Array(5).fill(10 ** 9) })],
    ["bet", toRound({ bet: 7 })],
    ["logo", toGame({ theme: { logo: "javascript:alert(1)" } })],
  ])("whose %s the maths refuses gets its message, and the game plays", async (_, fragment) => {
    const { slot, told } = await open(fragment);
    expect(told()).toEqual([expect.stringMatching(/^The link could not be opened\. ./)]);
    expect(after(await slot.spin())).toBe(slot.state().balance);
  });

  test("with an image that cannot be read leaves the built-in art", async () => {
    const { stage, told } = await open(
      toGame({ theme: { title: "Acme", logo: "data:image/png;base64,AAAA" } }),
    );
    expect(told()).toEqual(["The logo cannot be read. The built-in art stands in."]);
    expect(stage.view.theme).toEqual({ title: "Acme", symbols: {} });
  });

  test.each([
    ["game", toGame({ name: "Mine" }), ({ stage }) => stage.view?.name === "Mine"],
    ["round", toRound(), ({ ends }) => ends.length === 1],
  ])("to a %s is followed after a retry", async (_, fragment, isFollowed) => {
    const page = visit(fragment, { held: 1 });
    page.workers[0].crash();
    await until(() => page.slot.state().phase === "error");
    page.startup.retry();
    await until(() => isFollowed(page));
    expect(page.told()).toEqual([]);
  });

  test.each([
    ["127.0.0.1", /send the file/],
    ["192.168.1.9", /on this network/],
    ["example.com", /^null$/],
  ])("from %s is known to be local or not", (host, warning) => {
    visit(`http://${host}/`);
    expect(String(localAddressWarning())).toMatch(warning);
  });
});
