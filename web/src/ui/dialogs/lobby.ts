import { visit } from "../../player/navigation";
import type { Player } from "../../player/player";
import type { CatalogueEntry } from "../../protocol/game";
import { h } from "../../shared/dom";
import { titleOf } from "../../skins";
import { paint, posterOf } from "../game-art";
import { button } from "../widgets";
import { onStage, openDialog } from "./dialog";

const VOLATILITIES = ["low", "medium", "high", "very high"];

export function openLobby(player: Player): void {
  const cards = player.library.games.map((game) => card(player, game));
  openDialog("Games", "wide", h("ul", { class: "lobby" }, ...cards));
}

function card(player: Player, game: CatalogueEntry): HTMLElement {
  const { view } = game;
  const isCurrent = game.id === player.store.state.game.id;
  const choose = button(
    "stretched",
    onStage(player, () => visit(player, game)),
    titleOf(view),
  );
  const element = h(
    "li",
    { class: "card themed", "data-game": game.id, "aria-current": String(isCurrent) },
    h("div", { class: "poster" }, posterOf(view), isCurrent && h("span", { class: "badge" }, "Playing")),
    h("h3", {}, choose),
    h("p", {}, view.theme.tagline ?? view.features.join(" · ")),
    facts(player, game),
  );
  paint(element, view);
  return element;
}

function facts({ formats }: Player, { summary }: CatalogueEntry): HTMLElement {
  if (!summary) return h("div", { class: "facts" }, h("span", {}, "Your own game: its RTP is in the rules"));
  const level = VOLATILITIES.indexOf(summary.volatility);
  const bars = VOLATILITIES.map((_, index) => h("i", { class: index <= level ? "on" : "" }));
  return h(
    "div",
    { class: "facts" },
    h("span", {}, "RTP ", h("strong", {}, formats.percent(summary.rtp))),
    h("span", {}, "Volatility ", h("strong", {}, summary.volatility), h("span", { class: "bars" }, ...bars)),
  );
}
