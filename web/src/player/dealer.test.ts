/** Playing against a game server. */
import { describe, expect, test } from "vitest";
import { fakeGameServer, SERVER_URL } from "../../testing/game-server";
import { after, open, pass, shownEvents } from "../../testing/player";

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
