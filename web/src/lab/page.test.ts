// @vitest-environment happy-dom
import { fireEvent } from "@testing-library/preact";
import { describe, expect, test } from "vitest";
import { FRUIT, goodFile, realAnswer, settle, shipped } from "../../testing/lab";
import {
  all,
  choose,
  enter,
  expectGame,
  field,
  lab,
  open,
  press,
  textOf,
  type,
} from "../../testing/lab-page";
import { workers } from "../../testing/lab-workers";
import { startLab } from "./lab";

const MARKUP = "<img src=x onerror=alert(1)>";

describe("the paytable", () => {
  test("edits pays and the name, with undo and redo", async () => {
    const pays = [
      { symbol: "Plum", mode: "line", pay: { 3: 1 } },
      { symbol: "Bell", mode: "line", pay: { 2: 1, 3: 8 } },
    ];
    const game = await open({ ...FRUIT, pays });
    enter("Bell pay for 3", 125);
    press("Undo");
    expect(field("Bell pay for 3").value).toBe("8");
    await expectGame(game);
    press("Redo", "Remove the pay for Plum");
    type("Bell pay for 2", "");
    choose("Add a pay", "Plum");
    await settle();
    choose("Plum pay mode", "scatter");
    enter("Plum pay for 3", "1.05");
    press("Theme");
    enter("Name", "Two words");
    game.pays = [
      { symbol: "Bell", mode: "line", pay: { 3: 125 } },
      { symbol: "Plum", mode: "scatter", pay: { 3: 1.05 } },
    ];
    await expectGame({ ...game, name: "Two words" });
    expect(textOf(".identity h2")).toBe("Two words");
  });

  test.each([
    ["Bell pay for 3", "1.0", "1", "Paytable"],
    ["Name", "Two ", "Two", "Theme"],
  ])("%s keeps its focus and %j as the price arrives", async (label, typed, tidied, tab) => {
    await open(FRUIT, tab);
    const input = field(label);
    type(label, typed);
    await settle();
    expect([document.activeElement === input, input.value]).toEqual([true, typed]);
    input.blur();
    await settle();
    expect(input.value).toBe(tidied);
  });

  test("gives symbols their labels, renames the title with the name, and warns of an idle pay", async () => {
    const theme = { title: "Orchard", symbols: { Bell: { label: "Tiger" } } };
    const pays = [...FRUIT.pays, { symbol: "Star", mode: "line", pay: { 3: 1 } }];
    await open({ ...FRUIT, symbols: { ...FRUIT.symbols, Star: {} }, pays, theme }, "Theme");
    enter("Name", "Grove");
    press("Paytable");
    await settle();
    expect(goodFile(lab)).toMatchObject({ name: "Grove", theme: { title: "Grove" } });
    expect([textOf(".symbol b"), textOf(".warnings p")]).toEqual([
      "Tiger",
      expect.stringMatching(/^Pay 2: 'Star' never lands.* pays\[1\]$/),
    ]);
  });

  test("keeps names as text, here and in the PAR sheet", async () => {
    workers.answer = realAnswer;
    const text = JSON.stringify({ ...FRUIT, name: MARKUP })
      .replaceAll("Bell", "__proto__")
      .replaceAll("Plum", MARKUP);
    const game = await open(JSON.parse(text));
    enter("__proto__ pay for 3", 7);
    choose("Add a pay", MARKUP);
    game.pays = [
      { symbol: "__proto__", mode: "line", pay: { 3: 7 } },
      { symbol: MARKUP, mode: "line", pay: { 3: 7 } },
    ];
    await expectGame(game);
    press("PAR sheet");
    const cells = all('[aria-label="PAR sheet"] td').map((cell) => cell.textContent);
    expect(cells).toEqual(expect.arrayContaining(["__proto__", MARKUP]));
    expect([textOf(".identity h2"), all("img")]).toEqual([MARKUP, []]);
  });
});

describe("the reels", () => {
  const { reels: _, ...WITHOUT_STRIPS } = FRUIT;
  const strips = () => [0, 1, 2].map(() => ["Bell", "Plum", "Plum"]);

  test("edit counts, stops and weights, for the base game and for a bonus", async () => {
    const free = { kind: "free_spins", trigger: { chance: 0.01 }, spins: 2, reels: strips() };
    const weights = strips().map(() => [1, 2, 3]);
    const game = await open({ ...FRUIT, reels: strips(), reel_weights: weights, bonuses: { free } }, "Reels");
    enter("Plum count on reel 1", 12);
    press("Undo");
    enter("Bell count on reel 2", 2);
    enter("Reel 3, stop 1: weight", 4);
    press("Bonus: free", "Paytable", "Reels");
    choose("Reel 1, stop 3", "Bell");
    game.reels[1].push("Bell");
    weights[1].push(1);
    weights[2][0] = 4;
    free.reels[0][2] = "Bell";
    await expectGame(game);
    expect([field("Bell count on reel 1").value, field("Reel 1, stop 1: weight")]).toEqual(["2", undefined]);
  });

  test("are laid out from counts until a stop is changed", async () => {
    const game = await open(
      { ...WITHOUT_STRIPS, reel_counts: { Bell: [1, 1, 1], Plum: [2, 2, 2] } },
      "Reels",
    );
    enter("Plum count on reel 3", 5);
    game.reel_counts.Plum[2] = 5;
    await expectGame(game);
    const { reels } = realAnswer("describe", { game: JSON.stringify(game) });
    const stop = reels[2].indexOf("Plum");
    choose(`Reel 3, stop ${stop + 1}`, "Bell");
    reels[2][stop] = "Bell";
    await expectGame({ ...FRUIT, reels });
  });
});

describe("the bonuses", () => {
  test("coins keep their weights and jackpots", async () => {
    const game = await open(shipped(), "Bonuses");
    const { hold } = game.bonuses;
    enter("Coin 5 value", 15);
    press("Remove coin 1", "Add a coin");
    enter("Coin 7 jackpot", "Mega");
    enter("Respun cell: Coin", 4);
    type("Respins", "");
    fireEvent.click(field("A new coin restores the respins"));
    hold.coin_values = [2, 3, 5, 15, 25, 100, 200];
    hold.coin_value_weights = [...hold.coin_value_weights.slice(1), 1];
    hold.jackpots = { ...hold.jackpots, Mini: 15, Mega: 200 };
    hold.symbol_weights.Coin = 4;
    hold.reset_respins = false;
    delete hold.respins;
    await expectGame(game);
  });

  test("raising Mini to Minor's value, and then Minor, keeps both", async () => {
    const game = await open(shipped(), "Bonuses");
    enter("Coin 5 value", 25);
    await settle();
    enter("Coin 6 value", 50);
    const { hold } = game.bonuses;
    hold.coin_values.splice(4, 2, 25, 50);
    Object.assign(hold.jackpots, { Mini: 25, Minor: 50 });
    await expectGame(game);
  });

  test.each(["16", "2.5", "3000"])(
    "no part of a trigger count of %s becomes the good game",
    async (count) => {
      await open(shipped(), "Bonuses");
      for (let length = 1; length <= count.length; length++) {
        type("Trigger count", count.slice(0, length));
        await settle();
      }
      await expectGame(shipped());
      const reloaded = startLab();
      await settle();
      expect([goodFile(reloaded), reloaded.pricing.fault.value.place[2]]).toEqual([shipped(), "trigger"]);
    },
  );

  test("free spins and picks have their own fields", async () => {
    const game = await open(shipped("free-spins-and-pick"), "Bonuses");
    const { free, chests } = game.bonuses;
    enter("Spins for 3", 12);
    choose("Retrigger", "none");
    choose("Pay mode", "ways");
    choose("Pay mode", "");
    press("Add a setting to free…");
    fireEvent.click(all(".additions b").find(({ textContent }) => textContent === "Closing prizes"));
    await settle();
    enter("Closing prize 2 weight", 4);
    enter("Box 2", 40);
    press("Remove closing prize 1", "Remove box 1", "Add a box");
    Object.assign(free, {
      spins: { ...free.spins, 3: 12 },
      retrigger: "none",
      end_prize: [
        { prize: 5, weight: 4 },
        { prize: 10, weight: 1 },
      ],
    });
    chests.prizes = [40, ...chests.prizes.slice(2), 50];
    await expectGame(game);
  });
});

describe("a fault", () => {
  test("marks its field and leaves the last good game, which a button brings back", async () => {
    await open(shipped(), "Bonuses");
    type("Coin 2 weight", "-3");
    await expectGame(shipped());
    expect(textOf(".fault")).toContain("Bonuses › hold › Coin 2: is -3");
    expect([all("[aria-invalid=true]"), all("[inert]")]).toEqual([[field("Coin 2 weight")], []]);
    press("Back to the last good game");
    await settle();
    expect([field("Coin 2 weight").value, all(".fault")[0].hidden]).toEqual(["230", true]);
  });

  test("in text that is no game opens the JSON, and locks the forms until it is undone", async () => {
    await open(FRUIT);
    lab.draft.type('{"format": 1 "name": "x"}');
    await settle();
    expect(textOf(".fault")).toContain("line 1, column 14");
    expect(textOf("[aria-selected=true]")).toBe("JSON");
    press("Paytable");
    expect(field("Bell pay for 3").closest("[inert]")).not.toBeNull();
    press("Undo");
    expect(all("[inert]")).toEqual([]);
  });
});

test("the price bar shows the change from the start, and tunes to the percentage typed", async () => {
  await open(FRUIT);
  expect(textOf(".rtp")).toBe("Exact RTP100.0000%As it started");
  enter("Bell pay for 3", 6);
  await settle();
  expect(textOf(".rtp")).toBe("Exact RTP75.0000%−25.0000 from 100.00%");
  workers.held = ["tune"];
  type("Target RTP", "94.35");
  fireEvent.submit(field("Target RTP").form);
  await settle();
  workers.waiting[0].tell({ tried: 1200, rtp: 0.95 });
  await settle();
  expect([workers.waiting[0].params.rtp, textOf(".tuner > p")]).toEqual([
    0.9435,
    "1,200 tried, best 95.000%",
  ]);
});
