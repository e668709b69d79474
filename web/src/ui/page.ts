/** Lays the controls over the stage, and tells the stage how much room they leave. */

import type { Player } from "../player/player";
import type { Startup } from "../player/startup";
import { h } from "../shared/dom";
import { titleOf } from "../skins";
import { actions } from "./actions";
import { paint } from "./game-art";
import { listenToKeys } from "./keyboard";
import { meters } from "./meters";
import { attractCover, faultPanel, loadingBar, spokenResults, statusLine } from "./status";
import { tools } from "./tools";

export function mountPage(main: HTMLElement, host: HTMLElement, player: Player, startup: Startup): void {
  const playfield = h("div", { class: "playfield" });
  const controls = h(
    "div",
    { class: "controls" },
    playfield,
    h("div", { class: "deck" }),
    ...actions(player),
    ...meters(player),
    loadingBar(player),
    ...tools(player),
    statusLine(player),
  );
  main.prepend(heading(player));
  main.append(controls, spokenResults(player), attractCover(player), faultPanel(player, startup));

  new ResizeObserver(() => player.stage.setInsets(insetsAround(playfield, host))).observe(playfield);
  host.addEventListener("click", ({ target }) => target === player.stage.canvas && player.rounds.skip());
  listenToKeys(player, controls);
  if (player.parameters.attract)
    player.store.until(({ loaded }) => loaded).then(() => player.attract.turnOn());
}

/** The game's title and colours reach the tab and the controls. */
function heading({ store }: Player): HTMLElement {
  const title = h("h1", { class: "unseen" });
  let dressedFor: unknown;
  store.watch(({ game: { view } }) => {
    if (dressedFor === view) return;
    dressedFor = view;
    title.textContent = titleOf(view);
    document.title = `${titleOf(view)} · play money`;
    paint(document.documentElement, view);
  });
  return title;
}

function insetsAround(inner: Element, outer: Element) {
  const [within, around] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
  return {
    top: within.top - around.top,
    right: around.right - within.right,
    bottom: around.bottom - within.bottom,
    left: within.left - around.left,
  };
}
