/** The buttons that play: Spin, turbo, autoplay and "Play the bonus". */
import type { Player } from "../player/player";
import { isFree } from "../player/state";
import { h, setText } from "../shared/dom";
import { icon } from "../shared/icons";
import { openAutoplay } from "./dialogs/autoplay";
import { button, iconButton, setAttribute } from "./widgets";

/** A press spins, or hurries the round in play. */
export function pressSpin({ store, rounds, report }: Player): void {
  if (store.state.playing) rounds.skip();
  else if (isFree(store.state)) rounds.play().catch(report);
}

export function actions(player: Player): HTMLElement[] {
  return [spinButton(player), turboButton(player), autoplayButton(player), bonusButton(player)];
}

function spinButton(player: Player): HTMLElement {
  const spin = button(
    "spin",
    () => pressSpin(player),
    h("span", { class: "dome" }, icon("spin"), icon("skip")),
  );
  spin.ariaLabel = "Spin";
  spin.ariaKeyShortcuts = "Space";
  player.store.watch((state) => {
    spin.classList.toggle("playing", state.playing || state.autoplayLeft !== null);
    spin.disabled = !state.playing && (state.opening || state.fault !== null);
  });
  return spin;
}

function turboButton({ store, cabinet }: Player): HTMLElement {
  const turbo = iconButton("round turbo", "turbo", "Turbo", () => cabinet.toggleTurbo());
  store.watch(({ speed }) => setAttribute(turbo, "aria-pressed", speed !== "normal"));
  return turbo;
}

function autoplayButton(player: Player): HTMLElement {
  const { store, autoplay } = player;
  const press = () => (store.state.autoplayLeft === null ? openAutoplay(player) : autoplay.stop());
  const auto = iconButton("round auto", "autoplay", "Autoplay", press);
  const left = auto.appendChild(h("span", { class: "count" }));
  store.watch((state) => {
    const isRunning = state.autoplayLeft !== null;
    const label = isRunning ? "Stop autoplay" : "Autoplay";
    setText(left, String(state.autoplayLeft ?? ""));
    for (const name of ["aria-label", "title"]) setAttribute(auto, name, label);
    auto.classList.toggle("running", isRunning);
    auto.disabled = !isRunning && !isFree(state);
  });
  return auto;
}

function bonusButton({ store, rounds, report }: Player): HTMLElement {
  const play = () => rounds.play({ scenario: "bonus" }).catch(report);
  const bonus = button("bonus", play, h("span", {}, "Play the "), h("strong", {}, "bonus"));
  bonus.ariaLabel = "Play the bonus";
  store.watch((state) => {
    bonus.hidden = state.game.view.bonuses.length === 0;
    bonus.disabled = !isFree(state);
  });
  return bonus;
}
