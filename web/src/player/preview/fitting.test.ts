import { expect, test } from "vitest";
import { fitted } from "./fitting";

const LOOKS = { Bell: { icon: "bell", label: "Brass" }, Plum: { icon: "grapes" } };
const BEFORE = {
  symbols: ["Bell", "Plum", "Ace"],
  theme: { title: "Ours", tagline: "Ring it", colours: { primary: "#111111" }, symbols: LOOKS },
};
const SKIN = {
  theme: { title: "Acme", colours: { primary: "#222222" }, symbols: { ...LOOKS, Bell: { icon: "bell" } } },
  matches: {
    logo: ["l"],
    "symbol:Bell": ["b"],
    "symbol:Plum": ["p"],
    "win:Plum": ["w"],
    "symbol:Ace": ["a"],
  },
};

test("a skin is the same on the game that it was made for", () => {
  expect(fitted(SKIN, BEFORE, BEFORE)).toEqual(SKIN);
});

test("what the skin changed stays, and the rest follows the game", () => {
  const theme = {
    title: "Later",
    tagline: "Ring it again",
    scene: "neon",
    colours: { primary: "#333333", accent: "#444444" },
    symbols: { ...LOOKS, Fig: { icon: "fox" } },
  };
  expect(fitted(SKIN, BEFORE, { theme, symbols: [...BEFORE.symbols, "Fig"] }).theme).toEqual({
    title: "Acme",
    scene: "neon",
    colours: { primary: "#222222", accent: "#444444" },
    symbols: { ...SKIN.theme.symbols, Fig: { icon: "fox" } },
  });
});

test.each(["Fig", "__proto__", "constructor", "12"])(
  "a symbol renamed %s keeps its art, and one removed takes its own",
  (name) => {
    const theme = { ...BEFORE.theme, symbols: Object.fromEntries([[name, LOOKS.Plum]]) };
    const skin = fitted(SKIN, BEFORE, { theme, symbols: [name, "Ace"] });
    expect(skin.matches).toEqual({
      logo: ["l"],
      [`symbol:${name}`]: ["p"],
      [`win:${name}`]: ["w"],
      "symbol:Ace": ["a"],
    });
    expect(Object.entries(skin.theme.symbols)).toEqual([[name, LOOKS.Plum]]);
  },
);

test("a renamed symbol with no looks is known by its place", () => {
  const { matches } = fitted(SKIN, BEFORE, { ...BEFORE, symbols: ["Bell", "Plum", "One", "Fig"] });
  expect([matches["symbol:One"], matches["symbol:Ace"], matches["symbol:Fig"]]).toEqual([
    ["a"],
    undefined,
    undefined,
  ]);
});
