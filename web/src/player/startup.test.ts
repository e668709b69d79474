/** From the address to a playable game: parameters, loading and its failures, saves, links and the game server. */
import { describe, expect, test, vi } from "vitest";
import { fakeGameServer, SERVER_URL } from "../../testing/game-server";
import {
  after,
  eventsOf,
  FakeStorage,
  GAMES,
  MARKUP,
  OPENING_BALANCE,
  open,
  pack,
  pass,
  played,
  released,
  SITE_URL,
  stepTo,
  unpack,
  until,
  visit,
} from "../../testing/player";
import { readParameters } from "./parameters";
import { localAddressWarning, roundLink } from "./round-link";
import { HISTORY_LENGTH, newSave, withRound } from "./save";

const shownEvents = ({ shown }) => ({ events: shown.map(({ event }) => event) });

describe("the address", () => {
  const MONEY = "it must be a whole number of minor units, such as 100, of at most 12 digits";

  test("is read into typed parameters", () => {
    const search =
      "?game=a&seed=007&bet=20&lines=0&player=Ann&locale=DE-de&currency=eur&balance=0&embed&attract=0";
    expect(readParameters(search, expect.unreachable)).toEqual({
      ...{ game: "a", seed: "007", bet: 20, lines: 0, player: "Ann", locale: "de-DE", currency: "EUR" },
      ...{ balance: 0, speed: "normal", embed: true, attract: false },
    });
    expect(readParameters("?seed=&bet=&game=&embed=false", expect.unreachable)).toEqual(readParameters(""));
  });

  test.each([
    ["game", MARKUP, "the games are hold-and-win, free-spins-and-pick, spin-while-you-win"],
    ["seed", "-1", "it must be a whole number, 0 or more"],
    ["bet", "1.5", MONEY],
    ["bet", "7", `it must be a multiple of 20, up to ${GAMES[0].view.max_bet}`],
    ["balance", "1e9", MONEY],
    ["balance", "1234567890123", MONEY],
    ["lines", "many", "it must be a whole number"],
    ["lines", "99", "this game has no such choice"],
    ["scenario", "nope", `this game has ${GAMES[0].view.scenarios.map(({ name }) => name).join(", ")}`],
    ["speed", "warp", "it must be normal, turbo or instant"],
    ["currency", "euros", "it must be a three-letter code, such as EUR"],
    ["locale", "not a tag", "it must be a language tag, such as de-DE"],
    ["player", "n".repeat(101), "it must be at most 100 characters"],
  ])("may have a bad %s (%s), and the game plays on", async (name, value, reason) => {
    const { slot, told } = await open(`?${new URLSearchParams({ [name]: value })}`);
    const quoted = value.length > 40 ? `${value.slice(0, 40)}…` : value;
    expect(told()).toEqual([`The address has ${name}=${quoted}, which was ignored: ${reason}.`]);
    const round = slot.spin({ seed: 1 });
    await pass(10_000);
    expect([await round, slot.state().balance]).toEqual([played({ seed: "1" }), after(await round)]);
  });

  test("names a scenario, in any case, for the first spin alone", async () => {
    const { slot } = await open("?scenario=Jackpot:major");
    expect([(await slot.spin()).scenario, (await slot.spin()).scenario]).toEqual(["jackpot:Major", null]);
  });
});

describe("loading", () => {
  const record = played({ seed: "5" });

  test("draws the board first, and an early spin waits for the maths", async () => {
    const { slot, workers, stage, posted } = visit("?seed=5&embed", { held: 1 });
    await pass();
    expect(slot.state()).toMatchObject({ phase: "loading", grid: GAMES[0].view.opening_grid });
    const spin = slot.spin();
    expect([stage.inRound, slot.state().balance]).toEqual([true, OPENING_BALANCE - 100]);
    workers[0].release();
    expect([await spin, slot.state().balance]).toEqual([record, after(record)]);
    const common = {
      source: "py-maths",
      version: 1,
      game: "hold-and-win",
      bet: 100,
      balance: OPENING_BALANCE - 100,
    };
    expect(posted).toEqual([
      { ...common, type: "round_start", kind: "paid" },
      { ...common, type: "ready" },
      { ...common, type: "round_end", kind: "paid", win: record.win, balance: after(record) },
    ]);
  });

  test("holds a spin that comes before the board", async () => {
    expect(await visit("?seed=5").slot.spin()).toEqual(record);
  });

  test("that fails gives the stake back, and a retry keeps the seed and the scenario", async () => {
    const { slot, controls, workers, startup, posted } = visit("?seed=5&scenario=bonus&embed", { held: 1 });
    await pass();
    controls.spin();
    workers[0].crash();
    await expect(slot.ready).rejects.toThrow("not running: out of memory");
    await pass();
    await expect(slot.spin()).rejects.toThrow("not running: out of memory");
    expect(slot.state()).toMatchObject({ phase: "error", balance: OPENING_BALANCE });
    startup.retry();
    startup.retry();
    await slot.ready;
    expect([await slot.spin(), workers.length]).toEqual([played({ seed: "5", scenario: "bonus" }), 2]);
    expect(posted.map(({ type }) => type).join()).toBe("round_start,error,ready,round_start,bonus,round_end");
  });

  test("a worker that dies in silence gives the stake back", async () => {
    const { slot, controls, workers, startup } = await open("?seed=5");
    workers[0].isHeld = true;
    controls.spin();
    await pass(14_999);
    expect(slot.state().phase).toBe("playing");
    await pass(1);
    expect(slot.state()).toMatchObject({ phase: "error", balance: OPENING_BALANCE });
    startup.retry();
    expect(await slot.spin()).toEqual(record);
  });

  test("a bonus outlives its worker", async () => {
    const { slot, workers, director, ends } = await open();
    const finish = await stepTo(slot, "hold_start", { scenario: "bonus" });
    workers[0].crash();
    expect(slot.state().phase).toBe("playing");
    const balance = after(await finish());
    expect(slot.state()).toMatchObject({ phase: "error", balance });
    expect(director.fault.value).toContain("out of memory");
    expect(ends).toMatchObject([{ phase: "error", balance }]);
  });

  test("says so if the browser forbids the worker", async () => {
    const { slot, workers, startup, director, posted } = visit("?embed", { held: 1 });
    workers[0].crash();
    await pass(1000);
    vi.stubGlobal("Worker", function forbidden() {
      throw new Error("sandboxed");
    });
    startup.retry();
    await expect(slot.ready).rejects.toThrow("not running: sandboxed");
    await pass();
    expect([slot.state().phase, director.fault.value]).toEqual([
      "error",
      expect.stringContaining("sandboxed"),
    ]);
    expect(posted.at(-1).type).toBe("error");
  });
});

describe("a save", () => {
  const BONUS = { seed: "2", scenario: "last-respin-save" };
  const bonus = played(BONUS);

  async function leftInBonus(moment = "hold_respin") {
    const storage = new FakeStorage();
    const { slot } = await open("?player=ann", { storage });
    return { storage, slot, finish: await stepTo(slot, moment, BONUS) };
  }

  test("keeps a player's money and rounds, and nobody else's", async () => {
    const storage = new FakeStorage();
    const record = await (await open("?player=ann&balance=7000", { storage })).slot.spin();
    const { slot, account } = await open("?player=ann&balance=1", { storage });
    expect([slot.state().balance, account.save.history]).toMatchObject([
      after(record, 7000),
      [{ draws: record.draws }],
    ]);
    for (const other of ["", "?player=bob"]) {
      expect((await open(other, { storage })).account.save).toEqual(newSave(OPENING_BALANCE));
    }
  });

  test.each([
    [null, 0],
    ["hold_respin", 1],
    ["hold_end", 99],
  ])("carries a bonus on from %s after a reload, and pays it once", async (moment, seen) => {
    const { storage } = await leftInBonus(moment);
    const { slot, ends, told } = visit("?player=ann", { storage });
    const respins = [];
    slot.on("hold_respin", (event) => respins.push(event));
    await expect(slot.spin()).rejects.toThrow("already in play");
    await pass();
    expect(respins).toEqual(eventsOf(bonus, "hold_respin").slice(seen));
    expect(ends).toMatchObject([{ win: bonus.win, balance: after(bonus) }]);
    expect(storage.read("ann")).toMatchObject({ balance: after(bonus), history: [{ shown: null }] });
    expect(told()).toEqual(["Carrying on with your unfinished round."]);
  });

  test("holds a bonus until its game is opened", async () => {
    const { storage } = await leftInBonus();
    const { slot, navigation } = await open(`?player=ann&game=${GAMES[1].id}`, { storage });
    expect(slot.state().balance).toBe(OPENING_BALANCE - bonus.bet);
    await navigation.visit("choice", GAMES[0]);
    await pass();
    expect(slot.state().balance).toBe(after(bonus));
  });

  test("holds a bonus while the maths is down", async () => {
    const { storage } = await leftInBonus();
    const { workers, startup, ends } = visit("?player=ann", { storage, held: 1 });
    await pass();
    workers[0].crash();
    await pass();
    expect(storage.read("ann").balance).toBe(OPENING_BALANCE - bonus.bet);
    startup.retry();
    await pass();
    expect(ends).toMatchObject([{ balance: after(bonus) }]);
  });

  test("is shared by two tabs, which pay a bonus once", async () => {
    const { storage, slot, finish } = await leftInBonus();
    const other = (await open("?player=ann", { storage })).slot;
    await finish();
    const [one, two] = await Promise.all([slot.spin(), other.spin()]);
    await pass();
    const balance = after(one, after(two, after(bonus)));
    expect([slot.state().balance, other.state().balance]).toEqual([balance, balance]);
  });

  test.each([{ game_hash: "an older game" }, { draws: [] }])(
    "pays a win that cannot be shown: %o",
    async (change) => {
      const { storage } = await leftInBonus();
      Object.assign(storage.read("ann").history[0], change);
      const { slot, told } = await open("?player=ann", { storage });
      expect(told().at(-1)).toContain("cannot be shown again");
      expect(slot.state().balance).toBe(after(bonus));
    },
  );

  const sample = released("browser-save-1.json");
  const withFirstRound = (change) => ({ ...sample, history: [{ ...sample.history[0], ...change }] });

  async function openWith(save) {
    const storage = new FakeStorage();
    storage.write("ann", save);
    return { ...(await open("?player=ann", { storage })), storage };
  }

  test("of release 1.0 keeps its money and history, and finishes its bonus", async () => {
    const { slot, account, ends } = await openWith(sample);
    expect([ends.length, slot.state().balance]).toEqual([1, sample.balance + sample.history[0].win]);
    expect(account.save.history).toEqual(sample.history.map((round) => ({ ...round, shown: null })));
  });

  test("keeps the fields of a later release, and so does a link made from it", async () => {
    const later = {
      ...withFirstRound({ mode: "ante" }),
      skin: "acme",
      totals: { ...sample.totals, bought: 1 },
    };
    const { slot, storage, library } = await openWith(later);
    await slot.spin();
    const kept = storage.read("ann");
    expect(kept).toMatchObject({
      skin: "acme",
      totals: { rounds: 4, bought: 1 },
      history: [{}, { mode: "ante" }],
    });
    expect(JSON.parse(unpack(await roundLink(kept.history[1], library))).mode).toBe("ante");
  });

  test.each([
    ["text", "{"],
    ["balance", { ...sample, balance: "all of it" }],
    ["totals", { ...sample, totals: { ...sample.totals, won: -1 } }],
    ["token", { ...sample, token: 5 }],
    ["draws", withFirstRound({ draws: null })],
    ["time", withFirstRound({ time: 9e15 })],
    ["progress", withFirstRound({ shown: 0.5 })],
  ])("with damaged %s starts afresh", async (_, damaged) => {
    const { told, storage } = await openWith(damaged);
    expect([told(), storage.read("ann")]).toEqual([
      [expect.stringContaining("was damaged")],
      newSave(OPENING_BALANCE),
    ]);
  });

  test("in a newer format is left alone", async () => {
    const { slot, told, storage } = await openWith({ format: 2, purse: 5 });
    expect(after(await slot.spin())).toBe(slot.state().balance);
    expect([told(), storage.read("ann")]).toEqual([
      [expect.stringContaining("newer release")],
      { format: 2, purse: 5 },
    ]);
  });

  test.each([
    ["opened", () => Promise.reject(new Error("Denied."))],
    ["written", async () => ({ swap: () => Promise.reject(new Error("Full.")) })],
  ])("that cannot be %s is kept in memory", async (_, openShelf) => {
    const { slot, told } = await open("?player=ann", { storage: { openShelf } });
    expect(after(await slot.spin())).toBe(slot.state().balance);
    expect(told()).toEqual([expect.stringContaining("blocks storage")]);
  });

  test("drops its oldest rounds, but never one that is owed", () => {
    const history = [...Array(HISTORY_LENGTH).fill({ shown: null }), { shown: 3 }];
    const kept = withRound({ history }, { shown: 0 }).history;
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([HISTORY_LENGTH + 1, { shown: 0 }, { shown: 3 }]);
  });
});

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

describe("a game server", () => {
  test("draws a guest's rounds, while the page keeps the money", async () => {
    const server = fakeGameServer();
    const { slot } = await open("?balance=5000", { rgs: SERVER_URL });
    const record = await slot.spin();
    expect([server.records, server.balance, slot.state().balance]).toEqual([
      [record],
      null,
      after(record, 5000),
    ]);
  });

  test("keeps a player's money, which a showcase does not move", async () => {
    const server = fakeGameServer();
    const { slot, refill } = await open("?player=ada&balance=5000", { rgs: SERVER_URL });
    const record = await slot.spin();
    await slot.spin({ scenario: "bonus" });
    await refill();
    expect([server.balance, slot.state().balance]).toEqual(Array(2).fill(after(record, 105_000)));
  });

  test("shows the round that it charged, when retried after an outage", async () => {
    const server = fakeGameServer();
    const { slot, controls, director, startup, stage, workers } = await open("?player=ada", {
      rgs: SERVER_URL,
    });
    server.repliesToLose = 4;
    controls.spin();
    await pass(3750);
    expect(director.fault.value).toContain("not answering");
    startup.retry();
    await pass();
    expect(server.records.map(({ events }) => ({ events }))).toEqual([shownEvents(stage)]);
    expect([slot.state().balance, workers.length]).toEqual([after(server.records[0]), 1]);
  });
});
