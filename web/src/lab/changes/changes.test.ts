/** Changes that touch many keys, on the shipped games, with the real maths as their judge. */
import { describe, expect, test } from "vitest";
import { callMaths, gameText } from "../../../testing/maths";
import { COLLECT, METER, smallGame } from "../../../testing/small-games";
import { parseFile } from "../game-file";
import { children, partAt } from "../schema/parts";
import { settingReels, settingRows } from "./board";
import { addingEntry, addingKey, offersOf, removingPart, renaming, setting } from "./entries";
import { filledTo } from "./paylines";
import { setUsualMode } from "./pays";
import { reworked } from "./rework";
import { heightsOf } from "./work";

const GAMES = Object.keys(import.meta.glob("../../../../py_maths/games/*.json")).map((path) =>
  path.replace(/.*\/|\.json$/g, ""),
);
const ask = (method, game) => callMaths(method, { game }, "lab");

/** Each rework is made in turn, and all are one step. The judge has accepted whatever this gives. */
async function after(game, ...reworks) {
  const before = typeof game === "string" ? game : JSON.stringify(game);
  const strips = JSON.parse(before).reels ?? ask("describe", before).reels;
  const all = (work) => reworks.map((rework) => rework(work));
  const { text, notes } = await reworked(before, strips, all, ["asked"], async (each) =>
    ask("warnings", each),
  );
  return { text, file: JSON.parse(text), notes: notes.join(" "), warnings: ask("warnings", text) };
}

const remove =
  (...path) =>
  (work) =>
    removingPart(partAt(work.file, path))(work);
const add =
  (title, ...path) =>
  (work) =>
    addingEntry(
      path,
      offersOf(partAt(work.file, path)).find((offer) => offer.title === title),
    )(work);
const reelsBy = (step) => (work) => settingReels(heightsOf(work).length + step)(work);
const rowsBy = (step) => (work) => settingRows(Math.max(...heightsOf(work)) + step)(work);

describe.each(GAMES.map((name, seed) => [name, seed]))("%s", (name, seed) => {
  const text = gameText(name);
  const game = JSON.parse(text);
  const symbols = Object.keys(game.symbols);

  test("takes a reel, a row and a symbol more, and loses a symbol", async () => {
    const gone = game.pays[seed % 7].symbol;
    const {
      file,
      warnings,
      text: revised,
    } = await after(text, reelsBy(1), rowsBy(1), add("Paying symbol", "symbols"), remove("symbols", gone));
    expect(file.reels.map((strip) => strip.includes("Symbol"))).toEqual([...game.reels, []].map(() => true));
    expect(Object.keys(file.symbols)).toEqual([...symbols.filter((each) => each !== gone), "Symbol"]);
    expect([revised.includes(`"${gone}"`), JSON.stringify(warnings).includes("'Symbol'")]).toEqual([
      false,
      false,
    ]);
  });

  test("takes a reel and a row fewer, and keeps its bonuses", async () => {
    const { file } = await after(text, reelsBy(-1), rowsBy(-1));
    expect([file.reels.length, Object.keys(file.bonuses)]).toEqual([
      game.reels.length - 1,
      Object.keys(game.bonuses),
    ]);
  });

  test("has only its names changed, in place, when every symbol and bonus is renamed", () => {
    const work = { file: parseFile(text) };
    const names = [...symbols, ...Object.keys(game.bonuses)];
    const renamed = (each) => ["12", "__proto__", "9"][names.indexOf(each)] ?? `${each}*`;
    for (const group of ["symbols", "bonuses"]) {
      for (const { path, key } of children(partAt(work.file, [group]))) renaming(path, renamed(key))(work);
    }
    const word = /("label":)?"([^"]*)"/g;
    const expected = JSON.stringify(game).replace(word, (whole, label, each) =>
      !label && names.includes(each) ? `"${renamed(each)}"` : whole,
    );
    expect(JSON.stringify(work.file)).toBe(expected);
  });
});

const PLAIN = smallGame({}, { bonuses: undefined });
const HOLD = {
  kind: "hold_and_win",
  trigger: { symbol: "Pot", count: 3 },
  symbol_weights: { Pot: 1, Ten: 9 },
};

describe("the board", () => {
  test("carries every list by reel to a new reel, and back", async () => {
    const { reels } = PLAIN;
    const weights = reels.map((strip) => strip.map((_, stop) => stop + 1));
    const game = smallGame(
      {},
      {
        rows: [2, 2, 3],
        reel_weights: weights,
        bonuses: {
          ...smallGame({ reels }).bonuses,
          hold: { ...HOLD, symbol_weights: reels.map(() => HOLD.symbol_weights) },
        },
        modes: { ante: { cost: 2, reels, reel_weights: weights } },
      },
    );
    const { file, text } = await after(game, reelsBy(1));
    expect(file).toMatchObject({
      rows: [2, 2, 3, 3],
      paylines: [
        [0, 0, 0, 0],
        [1, 1, 1, 1],
      ],
      pays: [{ pay: { 2: 1, 3: 4, 4: 8 } }],
    });
    expect((await after(text, reelsBy(-1))).file).toEqual(game);
  });

  test("loses what was on a last reel, and lowers a trigger that could not land", async () => {
    const game = smallGame(
      { spins: { 3: 5 } },
      { steps: [{ kind: "giant", reels: [2], weights: { Ace: 1 }, chance: 0.5 }] },
    );
    game.symbols.Bear.expand = [1, 2];
    const { file, notes } = await after(game, reelsBy(-1));
    expect(file).toMatchObject({ steps: [], symbols: { Bear: { expand: [1] } } });
    expect([file.bonuses.free.trigger.count, file.bonuses.free.spins]).toEqual([2, { 2: 5 }]);
    expect(notes).toBe("Also removed: Step 1. Bonuses › free › Trigger now needs 2, so that it can land.");
  });

  test.each([
    [
      { Ace: [1, 1, 2], Ten: [3, 3, 3] },
      { Ace: [1, 1, 2, 2], Ten: [3, 3, 3, 3], Wild: [1, 1, 1, 1] },
    ],
    [Array(3).fill({ Ace: 1, Ten: 3 }), Array(4).fill({ Ace: 1, Ten: 3, Wild: 1 })],
  ])("follows in the counts %j", async (counts, expected) => {
    const { text } = await after({ ...PLAIN, reels: undefined, reel_counts: counts }, reelsBy(1));
    expect((await after(text, add("Wild", "symbols"))).file.reel_counts).toEqual(expected);
  });

  test("keeps paylines and variable rows on it", async () => {
    expect((await after(PLAIN, rowsBy(-1))).file.paylines).toEqual([[0, 0, 0]]);
    const { text, file } = await after(
      PLAIN,
      (work) => setUsualMode(work, "ways"),
      addingKey(["row_weights"]),
      rowsBy(1),
    );
    expect([file.credits, file.row_weights]).toEqual([2, { 1: 1, 2: 1, 3: 1 }]);
    expect((await after(text, settingRows(1))).file.row_weights).toEqual({ 1: 1 });
  });

  test("is filled with the classic lines first, and never with one twice", () => {
    const lines = filledTo([], 500, [3, 3, 3, 3, 3]).map((line) => line.join(""));
    expect(lines.slice(0, 5).toSorted()).toEqual(["00000", "01210", "11111", "21012", "22222"]);
    expect([lines[0], lines.length, new Set(lines).size]).toEqual(["11111", 243, 243]);
    expect(filledTo([[1, 0]], 9, [2, 1])).toEqual([
      [1, 0],
      [0, 0],
    ]);
  });
});

describe("a removal", () => {
  test("of a trigger's symbol takes its bonus, and all that named that", async () => {
    const target = { keep: ["Star", "Ace"], bonuses: { free: { probability_min: 0.1 } } };
    const more = {
      modes: { buy: { cost: 9, bonus: "free" } },
      target,
      theme: { symbols: { Star: { label: "Sun" } } },
    };
    const { file, notes } = await after(smallGame({}, more), remove("symbols", "Star"));
    expect([file.bonuses, file.modes, file.target, file.theme]).toEqual([
      {},
      {},
      { keep: ["Ace"], bonuses: {} },
      { symbols: {} },
    ]);
    expect(notes).toBe("Also removed: Bonuses › free. Also removed: Modes › buy.");
  });

  test("of a symbol keeps each weight with its stop, a mode's too", async () => {
    const weights = PLAIN.reels.map((strip) => strip.map((_, stop) => stop));
    const game = smallGame(
      { meter: METER },
      { pays: [COLLECT], modes: { ante: { cost: 2, reel_weights: weights } } },
    );
    const { file } = await after(game, remove("symbols", "Bear"));
    expect(file.modes.ante.reel_weights[0]).toEqual([0, 1, 2, 4, 5, 6, 7, 8, 9]);
    expect([file.bonuses.free.meter, file.pays]).toEqual([undefined, PLAIN.pays]);
  });

  test("takes the settings that needed it", async () => {
    const game = smallGame({ sticky_wilds: true }, { pays: [COLLECT] });
    game.symbols.Bear.expand = [1];
    const { file } = await after(
      game,
      setting(["symbols", "Bear", "wild"], false),
      remove("symbols", "Pot", "values"),
    );
    expect([file.symbols.Bear, file.bonuses, file.pays]).toEqual([
      { wild: false },
      smallGame().bonuses,
      PLAIN.pays,
    ]);
  });
});

describe("an addition works at once, with no idle setting:", () => {
  const game = { ...PLAIN, bonuses: { hold: HOLD } };
  const lists = [["symbols"], ["bonuses"], ["steps"], ["modes"], ["bonuses", "hold", "specials"]];
  const offers = lists.flatMap((path) => offersOf(partAt(game, path)).map(({ title }) => [title, path]));

  test.each(offers.filter(([title]) => title !== "Bomb"))("%s", async (title, path) => {
    const { file, warnings } = await after(game, add(title, ...path));
    expect([children(partAt(file, path)).length - children(partAt(game, path)).length, warnings]).toEqual([
      1,
      [],
    ]);
  });

  test("each special that is offered where coins leave", async () => {
    const [strike, path] = [gameText("strike"), ["bonuses", "hold", "specials"]];
    const titles = offersOf(partAt(parseFile(strike), path)).map(({ title }) => title);
    const { file, notes, warnings } = await after(strike, add("Persistent collector", ...path));
    expect(notes).toContain("restores the respins is now off, or it would not end.");
    expect([titles, file.bonuses.hold.specials.length, warnings]).toEqual([["Persistent collector"], 2, []]);
  });

  test.each(["meter", "expanding_symbol", "end_prize", "reels"])("free spins' %s", async (key) => {
    const { file, warnings } = await after(
      smallGame({}, { pays: [{ symbol: "King", mode: "line", pay: { 3: 2 } }] }),
      addingKey(["bonuses", "free", key]),
    );
    expect([key in file.bonuses.free, warnings]).toEqual([true, []]);
  });

  test("cascades, and then a bomb", async () => {
    const { file, warnings } = await after(
      PLAIN,
      remove("symbols", "Pot", "values"),
      addingKey(["cascade"]),
      add("Bomb", "symbols"),
    );
    expect([file.cascade, file.reels[0].includes("Bomb"), warnings]).toEqual([{}, true, []]);
  });
});

test.each([
  [gameText("hold-and-win"), addingKey(["cascade"]), "a “Hold and win” bonus cannot go with “Cascades”"],
  [PLAIN, addingKey(["row_weights"]), "Paylines: paylines cannot go with “Variable rows”"],
  [PLAIN, add("Bomb", "symbols"), "this needs cascades. Add “Cascades” to the game"],
  [PLAIN, add("Bonus buy", "modes"), "The game has no bonus. Add one first."],
  [PLAIN, renaming(["symbols", "Ace"], "King"), "There is already a “King”."],
  [smallGame(), renaming(["bonuses", "free"], "7"), "a name that starts with a letter"],
])("a change that cannot be valid says why: %#", async (game, rework, reason) => {
  await expect(after(game, rework)).rejects.toThrow(reason);
});
