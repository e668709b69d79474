/** What the page says about itself: play money, the kind of round, loading, failure, spoken results. */
import { narrate } from "../features/narration";
import type { Player } from "../player/player";
import type { Startup } from "../player/startup";
import { markOf, phaseOf, type State } from "../player/state";
import { h, setText } from "../shared/dom";
import { icon } from "../shared/icons";
import { closeDialog } from "./dialogs/dialog";
import { button } from "./widgets";

export function statusLine({ store, formats }: Player): HTMLElement {
  const net = h("strong", { "data-meter": "net" });
  const badge = h("span", { class: "badge" });
  store.watch((state) => {
    setText(net, formats.gainOrLoss(state.net));
    setText(badge, badgeText(state));
  });
  return h(
    "div",
    { class: "status" },
    h("span", {}, "Play money", h("span", { class: "roomy" }, " only: nothing can be won or bought")),
    badge,
    h("span", {}, "Net", h("span", { class: "roomy" }, " position"), " ", net),
  );
}

function badgeText(state: State): string {
  return !state.playing && state.nextScenario !== undefined ? "Showcase next" : markOf(state);
}

export function loadingBar({ store }: Player): HTMLElement {
  const bar = h("progress", { max: 1, "aria-label": "Loading" });
  const label = h("span", { class: "label" });
  const element = h("div", { class: "meter loading" }, label, bar);
  store.watch(({ loaded, progress, fault }) => {
    element.hidden = loaded || fault !== null;
    if (element.hidden) return;
    bar.value = progress;
    setText(label, `Loading ${Math.floor(progress * 100)}%`);
  });
  return element;
}

export function faultPanel({ store }: Player, startup: Startup): HTMLElement {
  const element = h("div", { class: "fault" });
  store.watch((state) => {
    const hasFailed = phaseOf(state) === "error";
    if (hasFailed === element.hasChildNodes()) return;
    if (!hasFailed) return element.replaceChildren();
    const retry = button("pill primary", () => startup.retry(), "Retry");
    const words = [
      h("h2", {}, "The game has stopped"),
      h("p", {}, state.fault),
      h("p", {}, "No stake was lost."),
    ];
    element.append(
      h("div", { class: "panel" }, icon("warning"), h("div", { role: "alert" }, ...words), retry),
    );
    closeDialog();
    retry.focus();
  });
  return element;
}

export function spokenResults({ store, rounds, formats }: Player): HTMLElement {
  const region = h("p", { class: "unseen", role: "status", "aria-live": "polite" });
  rounds.started.listen(() => setText(region, ""));
  rounds.shown.listen((event) => {
    const meters = { ...store.state, money: (minorUnits: number) => formats.money(minorUnits) };
    const words = store.state.kind === "attract" ? null : narrate(event, meters);
    if (words) setText(region, words);
  });
  return region;
}

/** Covers the controls, so that the touch which ends the loop presses none of them. */
export function attractCover({ attract }: Player): HTMLElement {
  const cover = button("attract", () => attract.handOver(), h("span", {}, "Touch to play"));
  cover.hidden = true;
  attract.running.listen((isRunning) => {
    cover.hidden = !isRunning;
    if (!isRunning) return;
    closeDialog();
    cover.focus({ focusVisible: false });
  });
  return cover;
}
