/** The PAR sheet's charts and tables, and the simulation. */
import { type Child, h } from "../../shared/dom";
import { simulate } from "../jobs";
import type { Lab } from "../lab";
import type { Simulation, State } from "../state";
import { patch } from "./patch";
import { built, button, grouped, percent, Tabs } from "./widgets";

const ROUNDS = [100_000, 1_000_000, 10_000_000];
const PLACEHOLDER_CARDS = 4;

export function results(lab: Lab): HTMLElement {
  const panels = { Charts: h("div"), "PAR sheet": h("div"), Simulation: simulator(lab) };
  const tabs = new Tabs("Results", panels, () => lab.update({}));
  for (const [name, part] of [
    ["Charts", "overview"],
    ["PAR sheet", "tables"],
  ] as const) {
    // Long strips make long tables, which are built only while they are on show.
    lab.watch(
      ({ sheet }) => [sheet, tabs.shown],
      ({ sheet }) => tabs.shown === name && patch(panels[name], sheet ? built(sheet[part]) : placeholder()),
    );
    lab.watch(
      (state) => [isStale(state)],
      (state) => panels[name].setAttribute("aria-busy", String(isStale(state))),
    );
  }
  return tabs.element;
}

function isStale({ sheet, good, checking }: State): boolean {
  return checking || sheet?.game !== good?.text;
}

function placeholder(): HTMLElement {
  const cards = Array.from({ length: PLACEHOLDER_CARDS }, () =>
    h("figure", { class: "card chart placeholder" }),
  );
  return h("div", { class: "cards" }, ...cards);
}

function simulator(lab: Lab): HTMLElement {
  const choices = ROUNDS.map((count) =>
    h("option", { value: count, selected: count === 1_000_000 }, `${grouped(count)} rounds`),
  );
  const rounds = h("select", { "aria-label": "Rounds" }, ...choices);
  const start = button(
    () => lab.attempt(() => simulate(lab, Number(rounds.value))),
    { class: "primary" },
    "Simulate",
  );
  const cancel = button(() => lab.state.simulation?.cancel?.(), {}, "Cancel");
  const [progress, outcome] = [h("div", { class: "run" }), h("div", { class: "stack" })];
  lab.watch(
    ({ simulation, good }) => [simulation, good?.text],
    (state) => {
      const run = state.simulation?.game === state.good?.text ? state.simulation : null;
      [start.hidden, cancel.hidden] = [Boolean(run?.cancel), !run?.cancel];
      patch(progress, ...progressOf(run));
      patch(outcome, run?.news && built(run.news.chart), run?.report && built(run.report));
    },
  );
  return h(
    "div",
    { class: "stack simulator" },
    h("div", { class: "card controls" }, rounds, start, cancel, progress),
    outcome,
  );
}

function progressOf(run: Simulation | null): Child[] {
  if (!run) return [h("p", { class: "note" }, "Plays whole rounds with the code that the player uses.")];
  const { news, rounds, report, cancel } = run;
  const done = `${grouped(news?.rounds ?? 0)} of ${grouped(rounds)} rounds`;
  const measured = news ? `: ${percent(news.rtp)} ± ${percent(news.margin)}` : "";
  return [
    h("p", { "data-figure": "simulated" }, !report && !cancel && "Stopped at ", done, measured),
    h("progress", { value: news?.rounds ?? 0, max: rounds, "aria-label": "Rounds played" }),
  ];
}
