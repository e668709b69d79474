/** A named player's money and rounds, across reloads, tabs and releases. */
import { describe, expect, test } from "vitest";
import {
  after,
  eventsOf,
  FakeStorage,
  GAMES,
  OPENING_BALANCE,
  open,
  pass,
  played,
  shippedEntry,
  stepTo,
  unpack,
  visit,
} from "../../testing/player";
import { released } from "../../testing/released";
import { roundLink } from "./round-link";
import { HISTORY_LENGTH, newSave, withRound } from "./save";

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

  test("offers a bonus of another game than the address names, and holds it until then", async () => {
    const { storage } = await leftInBonus();
    const { slot, notices, told, ends } = await open(`?player=ann&game=${GAMES[1].id}`, { storage });
    expect(slot.state().balance).toBe(OPENING_BALANCE - bonus.bet);
    expect(told()).toEqual([expect.stringContaining(`unfinished round in ${GAMES[0].view.name}`)]);
    await notices.shown.value[0].action.run();
    await pass();
    expect([ends, told()]).toMatchObject([
      [{ balance: after(bonus) }],
      [expect.stringContaining("Carrying on")],
    ]);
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

  test("of release 1.1 finishes a bonus that was bought, and counts its stake", async () => {
    const [save, storage] = [released("browser-save-2.json"), new FakeStorage()];
    const [bought] = save.history;
    storage.write("ann", save);
    const { slot, account } = await open("?player=ann", { storage, games: [shippedEntry(bought.game)] });
    expect(slot.state().balance).toBe(save.balance + bought.win);
    expect(account.save.totals.staked).toBe(save.totals.staked + bought.stake);
    expect(account.save.history).toEqual(save.history.map((round) => ({ ...round, shown: null })));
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

  test("catches up once storage works again, keeping another tab's rounds", async () => {
    const storage = new FakeStorage();
    const { slot, told } = await open("?player=ann", { storage });
    storage.isDown = true;
    const records = [await slot.spin({ scenario: "bonus" }), await slot.spin()];
    storage.isDown = false;
    records.push(await (await open("?player=ann", { storage })).slot.spin(), await slot.spin());
    const balance = records.reduce((before, record) => after(record, before), OPENING_BALANCE);
    expect(storage.read("ann")).toMatchObject({ balance, history: Array(4).fill({ shown: null }) });
    expect(told()).toEqual([
      expect.stringContaining("blocks storage"),
      expect.stringContaining("works again"),
    ]);
  });

  test("drops its oldest rounds, but never one that is owed", () => {
    const history = [...Array(HISTORY_LENGTH).fill({ shown: null }), { shown: 3 }];
    const kept = withRound({ history }, { shown: 0 }).history;
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([HISTORY_LENGTH + 1, { shown: 0 }, { shown: 3 }]);
  });
});
