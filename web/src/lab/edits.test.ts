import { describe, expect, test } from "vitest";
import { withCount } from "./changes/stops";
import { reelSetOf, setCount, setStop } from "./changes/strips";
import { spanOf } from "./editors/fault-span";
import { coinsAt, editCoins, withNewCoin } from "./forms/coin-edits";
import { changed, parseFile, removing, setAt, valueAt } from "./game-file";

describe("a game file", () => {
  test("keeps short things and plain lists on one line", () => {
    const strip = Array(30).fill("Ace");
    const text = changed('\uFEFF{"pay":{"3":5}}', (file) => setAt(file, ["reels"], [strip]));
    expect(text).toBe(`{\n  "pay": {"3": 5},\n  "reels": [\n    ["${strip.join('", "')}"]\n  ]\n}\n`);
  });

  test("loses a key or an item of a list, and refuses a place that it lacks", () => {
    const without = (...path) => changed('{"a": [1, 2], "b": 3}', removing(path));
    expect([without("a", 0), without("b")]).toEqual(['{"a": [2], "b": 3}\n', '{"a": [1, 2]}\n']);
    expect(() => without("c", 0)).toThrow("The game file has no c.0.");
  });

  test("keeps the order of names that are numbers", () => {
    const text = changed('{"s": {"A": 1, "10": 2, "9": 3}}', (file) => setAt(file, ["s", "8"], 4));
    expect(text).toBe('{"s": {"A": 1, "10": 2, "9": 3, "8": 4}}\n');
  });

  test("may use the names of an object's own members", () => {
    expect(valueAt(parseFile('{"a": {}}'), ["a", "constructor"])).toBeUndefined();
    expect(changed("{}", (file) => setAt(file, ["__proto__"], [1]))).toBe('{"__proto__": [1]}\n');
  });
});

describe("strips", () => {
  test.each([
    ["a new stop goes in the widest gap", "WabWcdefg", 3, "WabWcdWefg"],
    ["the gap may wrap round the end", "abcWWdef", 3, "WabcWWdef"],
    ["a new stop never splits a stack", "WaCCCb", 2, "WaCCCWb"],
    ["single stops go before stacks", "WWaWbWWWc", 5, "WWabWWWc"],
    ["then the shortest stack", "WWaWbWWWc", 3, "abWWWc"],
    ["a symbol may leave", "WaW", 0, "a"],
    ["or join an empty strip", "", 2, "WW"],
  ])("%s", (_, before, count, after) => {
    const stops = [...before].map((symbol) => ({ symbol }));
    expect(withCount(stops, "W", count).map(({ symbol }) => symbol)).toEqual([...after]);
  });

  test("weights stay with their stops, and a bonus's strips leave them alone", () => {
    const file = {
      reels: [[..."Wabc"]],
      reel_weights: [[5, 1, 2, 3]],
      bonuses: { free: { kind: "free_spins", reels: [[..."Wa"]] } },
    };
    setCount(file, reelSetOf(file, [], []), 0, "W", 2);
    setCount(file, reelSetOf(file, ["bonuses", "free"], []), 0, "W", 0);
    expect(file).toEqual({
      reels: [[..."WaWbc"]],
      reel_weights: [[5, 1, 5, 2, 3]],
      bonuses: { free: { kind: "free_spins", reels: [["a"]] } },
    });
  });

  test.each([-4, 2.5, 3000])("a count of %d is refused, and not rounded", (count) => {
    const file = { reels: [["W"]] };
    expect(() => setCount(file, reelSetOf(file, [], []), 0, "W", count)).toThrow("whole number from 0");
    expect(file.reels).toEqual([["W"]]);
  });

  test.each([
    [{ a: [1, 1] }, { a: [1, 1], W: [0, 4] }],
    [
      [{ a: 1 }, { a: 1 }],
      [{ a: 1 }, { a: 1, W: 4 }],
    ],
  ])("laid out from %j take a count there, until a stop is changed", (before, after) => {
    const file = { reel_counts: before };
    const set = reelSetOf(file, [], [["a"], ["a"]]);
    setCount(file, set, 1, "W", 4);
    expect(file).toEqual({ reel_counts: after });
    setStop(file, set, 0, 0, "W");
    expect([file, set.strips]).toEqual([{ reels: [["W"], ["a"]] }, [["a"], ["a"]]]);
  });
});

describe("coins", () => {
  const FIELD = { key: "values", weightsKey: "weights", jackpotsKey: "jackpots", unset: [1, 2] };
  const placeOf = (...owner) => ({ owner, field: FIELD, jackpotRows: new Map() });

  test("that the file leaves out are the usual ones, and are written out at the first edit", () => {
    const file = { hold: {} };
    editCoins(file, placeOf("hold"), withNewCoin);
    expect(file.hold).toEqual({ values: [1, 2, 4], weights: [1, 1, 1] });
  });

  test("of one value give the jackpot to the first", () => {
    const coins = coinsAt({ values: [10, 10], jackpots: { Mini: 10 } }, placeOf());
    expect(coins.map(({ jackpot }) => jackpot)).toEqual(["Mini", ""]);
  });

  test("take their weight and their jackpot with them", () => {
    const file = { values: [1, 10], weights: [9, 3], jackpots: { Mini: 10 } };
    editCoins(file, placeOf(), ([small, mini]) => [{ ...mini, value: 15 }, small]);
    expect(file).toEqual({ values: [15, 1], weights: [3, 9], jackpots: { Mini: 15 } });
    editCoins(file, placeOf(), (coins) => coins.slice(1));
    expect(file).toEqual({ values: [1], weights: [9] });
  });
});

test.each([
  ["an item of a list", '{"a": [1, "x", -3]}', ["a", 2], "-3"],
  ["a key with its value", '{"a": {"b\\"": 1, "c": 2}}', ["a", 'b"'], '"b\\"": 1'],
  ["the first line of the nearest section", '{"a": {\n"b": 1}}', ["a", "c"], '"a": {'],
  ["a slip in the JSON", '{"a": [1, 2}', null, "2"],
  ["the start, failing all else", "[1]", [], "["],
])("a fault marks %s", (_, text, place, marked) => {
  const { from, to } = spanOf({ place }, text);
  expect(text.slice(from, to)).toBe(marked);
});
