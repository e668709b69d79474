/** Playing against a game server. */
import { beforeEach, describe, expect, test } from "vitest";
import { fakeGameServer, SERVER_URL } from "../../testing/game-server";
import { after, FakeStorage, OPENING_BALANCE, open, pass, shownEvents, stepTo } from "../../testing/player";
import { released } from "../../testing/released";

const ALL_TRIES_MS = 3750;
/** The fake server seeds each round with the count of those before it. */
const WINNING_SEED = 6;

let server = fakeGameServer();
let storage = new FakeStorage();
beforeEach(() => {
  server = fakeGameServer();
  storage = new FakeStorage();
});

const openTab = (address = "?player=ada") => open(address, { rgs: SERVER_URL, storage });

describe("a game server", () => {
  test("draws a guest's rounds, while the page keeps the money", async () => {
    const { slot } = await openTab("?balance=5000");
    const record = await slot.spin();
    expect([server.records, server.balances(), slot.state().balance]).toEqual([
      [record],
      [],
      after(record, 5000),
    ]);
  });

  test("keeps a player's money, which a showcase does not move", async () => {
    const { slot, refill } = await openTab("?player=ada&balance=5000");
    const record = await slot.spin();
    await slot.spin({ scenario: "bonus" });
    await refill();
    expect([...server.balances(), slot.state().balance]).toEqual(Array(2).fill(after(record, 105_000)));
  });

  test("refills by the whole amount while a win is still to be shown", async () => {
    const { slot, refill } = await openTab();
    server.records.length = WINNING_SEED;
    const finish = await stepTo(slot, null);
    await refill();
    const record = await finish();
    expect(record.win).toBeGreaterThan(0);
    expect([...server.balances(), slot.state().balance]).toEqual(Array(2).fill(after(record, 200_000)));
  });

  test.each([{ scenario: "bonus" }, { seed: WINNING_SEED }])(
    "has no part in %o, which outlives a reload",
    async (choice) => {
      const before = await openTab();
      await stepTo(before.slot, "spin", choice);
      const { ends, account } = await before.reload();
      expect(ends).toMatchObject([
        { kind: "showcase", win: account.save.history[0].win, balance: OPENING_BALANCE },
      ]);
      expect([ends[0].win > 0, account.save.totals.rounds, server.balances()]).toEqual([
        true,
        0,
        [OPENING_BALANCE],
      ]);
    },
  );
});

describe("a round with no answer", () => {
  async function unanswered(outage) {
    const page = await openTab();
    Object.assign(server, outage);
    page.controls.spin();
    await pass(ALL_TRIES_MS);
    expect(page.director.fault.value).toContain("is not answering. Your round is kept");
    server.isDown = false;
    return page;
  }

  function expectShownAndPaidOnce({ stage, slot, account }) {
    expect(server.records.map(({ events }) => ({ events }))).toEqual([shownEvents(stage)]);
    expect([slot.state().balance, ...server.balances()]).toEqual(Array(2).fill(after(server.records[0])));
    expect(account.save).toMatchObject({ history: [{ shown: null }], wagers: [], totals: { rounds: 1 } });
  }

  test.each([{ repliesToLose: 4 }, { isDown: true }])("is shown after a retry: %o", async (outage) => {
    const page = await unanswered(outage);
    page.startup.retry();
    await pass();
    expectShownAndPaidOnce(page);
    expect(page.workers.length).toBe(1);
  });

  test("is shown after a reload, and not again by the tab that asked", async () => {
    const before = await unanswered({ repliesToLose: 4 });
    expectShownAndPaidOnce(await before.reload());
    before.startup.retry();
    await pass();
    expect([before.ends, before.slot.state().balance]).toEqual([[], after(server.records[0])]);
  });

  test("leaves the balance right when another tab has played since", async () => {
    const other = await openTab();
    const before = await unanswered({ repliesToLose: 4 });
    await other.slot.spin();
    const { slot, account } = await before.reload();
    expect([[slot.state().balance], account.save.totals.rounds]).toEqual([server.balances(), 2]);
  });

  test("is dropped if the server never had it, and now refuses it", async () => {
    const before = await unanswered({ isDown: true });
    server.accounts.set("key-1", 5);
    const { slot, account, told } = await before.reload();
    expect([slot.state(), account.save.wagers, told()]).toMatchObject([
      { phase: "idle", balance: 5 },
      [],
      [],
    ]);
  });
});

describe("an account", () => {
  test("is opened once by two tabs", async () => {
    const tabs = await Promise.all([openTab(), openTab()]);
    for (const { slot } of tabs) await slot.spin();
    await pass();
    const balance = server.records.reduce((before, record) => after(record, before), OPENING_BALANCE);
    expect([...server.balances(), ...tabs.map(({ slot }) => slot.state().balance)]).toEqual(
      Array(3).fill(balance),
    );
  });

  test("is shared by two tabs that cannot take turns", async () => {
    const { openShelf } = storage;
    storage.openShelf = async (...shelf) => ({
      ...(await openShelf(...shelf)),
      exclusively: (work) => work(),
    });
    const tabs = await Promise.all([openTab(), openTab()]);
    expect(tabs.map(({ account }) => account.save.token)).toEqual(["key-1", "key-1"]);
  });

  test("that the server has lost is opened again, in plain words", async () => {
    const { slot, told } = await openTab("?player=ada&balance=5000");
    server.accounts.clear();
    const balance = after(await slot.spin(), 5000);
    expect([server.balances(), slot.state().balance]).toEqual([[balance], balance]);
    expect(told()).toEqual([expect.stringContaining("A new one is open, with the same balance")]);
  });

  test("that was spent elsewhere offers a top-up, at its true balance", async () => {
    const { slot, controls, notices } = await openTab();
    server.accounts.set("key-1", 5);
    controls.spin();
    await pass();
    expect(slot.state().balance).toBe(5);
    expect(notices.shown.value).toMatchObject([
      { text: "The game server holds less than the bet.", action: { label: "Top up" } },
    ]);
  });

  test("of release 1.0 is kept, and its bonus finished", async () => {
    const save = { ...released("browser-save-1.json"), token: "old" };
    const balance = save.balance + save.history[0].win;
    storage.values.set(JSON.stringify(["ada", SERVER_URL]), save);
    server.accounts.set("old", balance);
    const { ends, told } = await openTab();
    expect([ends, server.balances(), told().length]).toMatchObject([[{ balance }], [balance], 1]);
  });
});
