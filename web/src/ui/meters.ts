/** Balance, win, bet and lines. */
import type { Player } from "../player/player";
import { nextBet } from "../player/stakes";
import { isFree } from "../player/state";
import { type Child, h, setText } from "../shared/dom";
import { iconButton } from "./widgets";

export function meters(player: Player): HTMLElement[] {
  return [
    balanceMeter(player),
    winMeter(player),
    h("div", { class: "stake" }, betMeter(player), linesMeter(player)),
  ];
}

function balanceMeter({ store, formats, refill }: Player): HTMLElement {
  const { reading, show } = readout("balance", "Balance");
  const topUp = iconButton("step", "coins", "Refill play money", refill);
  store.watch((state) => {
    show(formats.money(state.balance));
    topUp.disabled = state.playing || state.opening;
    topUp.classList.toggle("urgent", !state.playing && state.balance < state.bet);
  });
  return meter("balance", topUp, reading);
}

function winMeter({ store, formats }: Player): HTMLElement {
  const { reading, show } = readout("win", "Win");
  const element = meter("win", reading);
  store.watch(({ win, bet }) => {
    show(formats.money(win));
    element.classList.toggle("empty", win === 0);
    element.classList.toggle("lit", win > bet);
  });
  return element;
}

function betMeter({ store, formats, cabinet }: Player): HTMLElement {
  const { reading, show } = readout("bet", "Bet");
  const stepButton = (direction: 1 | -1, label: string) => {
    const step = iconButton("step", direction === 1 ? "plus" : "minus", label, () =>
      cabinet.stepBet(direction),
    );
    store.watch((state) => {
      step.disabled = !isFree(state) || nextBet(state.game.view, state, direction) === undefined;
    });
    return step;
  };
  store.watch(({ bet }) => show(formats.money(bet)));
  return meter("bet", stepButton(-1, "Decrease bet"), reading, stepButton(1, "Increase bet"));
}

function linesMeter({ store, cabinet }: Player): HTMLElement {
  const choice: HTMLSelectElement = h("select", {
    id: "lines",
    onchange: () => cabinet.setLines(Number(choice.value)),
  });
  const element = meter("lines", h("label", { class: "label", for: "lines" }, "Lines"), choice);
  let offered: unknown;
  store.watch((state) => {
    const { stakes } = state.game.view;
    if (offered !== stakes)
      choice.replaceChildren(...stakes.map(({ lines }) => h("option", {}, String(lines))));
    offered = stakes;
    if (choice.value !== String(state.lines)) choice.value = String(state.lines);
    choice.disabled = !isFree(state);
    element.hidden = stakes.length < 2;
  });
  return element;
}

function meter(name: string, ...children: Child[]): HTMLElement {
  return h("div", { class: `meter ${name}` }, ...children);
}

function readout(name: string, label: string): { reading: HTMLElement; show: (text: string) => void } {
  const value = h("span", { class: "value", "data-meter": name });
  const show = (text: string) => {
    if (value.textContent === text) return;
    setText(value, text);
    // The style sheet shrinks a long amount to fit.
    value.style.setProperty("--characters", String(text.length));
  };
  return { reading: h("div", { class: "reading" }, h("span", { class: "label" }, label), value), show };
}
