import { expect, test } from "vitest";
import { History } from "./history";

const append = (letter) => (text) => text + letter;
const ends = (history) => [history.canUndo.value, history.canRedo.value];

test("steps are undone and redone in order, and no further than there are", () => {
  const history = new History("");
  expect(ends(history)).toEqual([false, false]);
  history.add(append("a"));
  history.add(append("b"));
  const seen = ["redo", "undo", "undo", "undo", "redo", "redo"].map((move) => {
    history[move]();
    return [history.now.value, ...ends(history)];
  });
  expect(seen).toEqual([
    ["ab", true, false],
    ["a", true, true],
    ["", false, true],
    ["", false, true],
    ["a", true, true],
    ["ab", true, false],
  ]);
});

test("an edit after an undo drops what could be redone", () => {
  const history = new History("");
  history.add(append("a"));
  history.undo();
  history.add(append("b"));
  expect([history.now.value, ...ends(history)]).toEqual(["b", true, false]);
});

test("keystrokes in one field are one step, and each starts from where the first did", () => {
  const history = new History("");
  history.add(append("1"), "field");
  history.add(append("12"), "field");
  expect(history.now.value).toBe("12");
  history.undo();
  expect([history.now.value, ...ends(history)]).toEqual(["", false, true]);
});

test.each([
  ["leaving the field", (history) => history.close(), "12"],
  ["another field", (history) => history.add(append("x"), "other"), "1x2"],
  ["an undo and a redo", (history) => [history.undo(), history.redo()], "12"],
])("%s ends a step", (_, interrupt, expected) => {
  const history = new History("");
  history.add(append("1"), "field");
  interrupt(history);
  history.add(append("2"), "field");
  expect(history.now.value).toBe(expected);
});

test("an edit that throws leaves no step", () => {
  const history = new History("");
  expect(() => history.add(() => JSON.parse("{"), "field")).toThrow();
  expect([history.isOpen("field"), ...ends(history)]).toEqual([false, false, false]);
});

test("the last 200 steps are kept", () => {
  const history = new History(0);
  for (let step = 0; step < 250; step++) history.add((count) => count + 1);
  while (history.canUndo.value) history.undo();
  expect(history.now.value).toBe(50);
});
