/** A whole lab on fake workers, which answer with the real maths. Import it before the code under test. */

import { beforeEach, vi } from "vitest";
import { startLab } from "../src/lab/lab";
import { RefusalError } from "../src/protocol/errors";
import { pass, workers } from "./lab-workers";
import { callMaths, gameText } from "./maths";

vi.mock("../src/protocol/site", async () => {
  const [{ RUNTIME }, maths] = [await import("./lab-workers"), await import("./maths")];
  const text = maths.gameText("hold-and-win");
  const games = [{ id: "hold-and-win", text, view: maths.callMaths("describe", { game: text }, "lab") }];
  return { site: { games, runtime: RUNTIME } };
});

// Art needs a real canvas.
vi.mock("../src/skins", () => ({
  symbolLabel: (view, name) => view.theme.symbols?.[name]?.label ?? name,
  titleOf: (view) => view.theme.title ?? view.name,
  checkTheme: async ({ theme }) => {
    if (theme.logo) throw new Error("The logo cannot be read.");
  },
  poster: () => new Promise(() => {}),
  symbolPicture: () => new Promise(() => {}),
}));

export const DRAFT_KEY = "py-maths:lab";

export { FRUIT } from "./small-games";

/** The real calls that these stand for take from a tenth of a second to minutes. */
const CANNED = {
  sheet: ({ game, brief }) => ({
    round: brief ? null : ["p", {}],
    price: { rtp: 0, interval: [0, 100] },
    figures: `Figures of ${JSON.parse(game).name}`,
    overview: ["p", {}],
    tables: ["p", {}],
  }),
  simulate: ({ rounds }) => ["p", {}, `Report of ${rounds}`],
  tune: ({ game }) => JSON.stringify({ ...JSON.parse(game), name: "Tuned" }),
};

export function realAnswer(method, params) {
  return callMaths(method, params, "lab");
}

export function usualAnswer(method, params) {
  return CANNED[method]?.(params) ?? realAnswer(method, params);
}

export function outOfReach() {
  throw new RefusalError({ message: "Out of reach.", place: null });
}

export function shipped(name = "hold-and-win") {
  return JSON.parse(gameText(name));
}

export function rtpOf(game) {
  return realAnswer("price", { game: JSON.stringify(game) }).rtp;
}

/** Long enough for a pause in typing and the answers that follow it. */
export function settle() {
  return pass(500);
}

/** As the page opens, on whatever is stored. */
export async function settledLab() {
  const lab = startLab();
  await settle();
  return lab;
}

export function goodFile(lab) {
  return JSON.parse(lab.pricing.good.value.text);
}

function emptyStorage() {
  const stored = new Map();
  return {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  };
}

/** The next lab starts in a tab of its own, where it would otherwise be a reload. */
export function newTab() {
  vi.stubGlobal("sessionStorage", emptyStorage());
}

beforeEach(() => {
  vi.stubGlobal("localStorage", emptyStorage());
  newTab();
  workers.answer = usualAnswer;
});
