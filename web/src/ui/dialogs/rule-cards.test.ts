// @vitest-environment happy-dom
import { cleanup, render } from "@testing-library/preact";
import { h } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { boardGame } from "../../../testing/board-games";
import { callMaths } from "../../../testing/maths";
import { Paytable } from "./rule-cards";

vi.mock("../game-art", () => ({ SymbolPicture: ({ name }) => h("img", { alt: name }) }));

afterEach(cleanup);

function cardsOf(name) {
  const view = callMaths("describe", { game: JSON.stringify(boardGame(name)) });
  const { container } = render(h(Paytable, { view, pays: view.quote.pays, formats: { money: String } }));
  return [...container.querySelectorAll("li")].map((card) => ({
    pictures: [...card.querySelectorAll("img")].map(({ alt }) => alt),
    counts: [...card.querySelectorAll("dt")].map(({ textContent }) => textContent),
    caption: card.querySelector("p").textContent,
  }));
}

test("counts that pay anywhere are given as ranges", () => {
  const [ace, king] = cardsOf("tumble");
  expect([ace.counts, king.counts, king.caption]).toEqual([["6+", "5"], ["8+", "6–7"], "King anywhere"]);
});

test("a mix has a picture of each of its symbols", () => {
  expect(cardsOf("both_ways").at(-1)).toEqual({
    pictures: ["Bar1", "Bar2"],
    counts: ["4", "3"],
    caption: "Any mix of Bar1 and Bar2 on a line, from either end",
  });
});
