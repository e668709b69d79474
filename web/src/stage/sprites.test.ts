import { expect, test, vi } from "vitest";
import { fakeSkin } from "../../testing/fake-canvas";
import { LruCache } from "./cache";
import { Sprites } from "./sprites";

test("a skin that changes one symbol changes what is made from it, and nothing else", () => {
  const ours = fakeSkin();
  const theirs = Object.assign(Object.create(ours), {
    symbol: (name, side) => (name === "Tiger" ? "tiger.png" : ours.symbol(name, side)),
  });
  const sprites = new Sprites(theirs, { symbol: 80 }, {});
  expect(JSON.stringify(sprites.blurred("Tiger", true))).toBe('["blurred",["ghost","tiger.png"]]');
  expect(JSON.stringify(sprites.blurred("Ace", false))).toBe('["blurred",["symbol","Ace",80]]');
});

test("a full cache gives up what has gone longest unused", () => {
  const [cache, make] = [new LruCache(2), vi.fn((key) => key)];
  for (const key of "abacab") cache.get(key, () => make(key));
  expect(make.mock.calls.join("")).toBe("abcb");
});
