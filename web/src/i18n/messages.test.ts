import { afterEach, expect, test } from "vitest";
import { messages, speak } from "./messages";

const say = messages("sample", {
  left: "{count, plural, one {# respin} other {# respins}} left",
  greeting: "Welcome to {title}",
});

afterEach(() => speak());

test("a count takes its plural", () => {
  expect([1, 2].map((count) => say("left", { count }))).toEqual(["1 respin left", "2 respins left"]);
});

test("a user's text stays text", () => {
  expect(say("greeting", { title: "<b>{count}</b>" })).toBe("Welcome to <b>{count}</b>");
});

test("another language brings its own plurals and word order, and English fills its gaps", () => {
  speak({ tag: "fr", patterns: { "sample.left": "Il reste {count, plural, one {# tour} other {# tours}}" } });
  expect(say("left", { count: 0 })).toBe("Il reste 0 tour");
  expect(say("greeting", { title: "Paris" })).toBe("Welcome to Paris");
});
