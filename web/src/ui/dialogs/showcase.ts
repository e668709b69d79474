import { scenarioLook } from "../../features/showcase";
import type { Player } from "../../player/player";
import { h } from "../../shared/dom";
import { button, tile } from "../widgets";
import { onStage, openDialog } from "./dialog";

export function openShowcase(player: Player): void {
  const tiles = player.store.state.game.view.scenarios.map(({ name, label }) => {
    const { icon, hint } = scenarioLook(name);
    const play = onStage(player, () => player.rounds.play({ scenario: name }));
    return tile(icon, button("", play, label), hint);
  });
  const about = "Each is a legal round of the real maths, marked “Showcase” and left out of the statistics.";
  openDialog("Showcase", "wide", h("p", { class: "lead" }, about), h("div", { class: "tiles" }, ...tiles));
}
