/** The small buttons at the edge of the screen. */
import { savePicture } from "../player/capture";
import type { Player } from "../player/player";
import { h } from "../shared/dom";
import { type IconName, icon } from "../shared/icons";
import { openHistory } from "./dialogs/history";
import { openLobby } from "./dialogs/lobby";
import { openMenu } from "./dialogs/menu";
import { openRules } from "./dialogs/rules";
import { openShowcase } from "./dialogs/showcase";
import { button, setAttribute } from "./widgets";

export function tools(player: Player): HTMLElement[] {
  const { store, library, parameters, report } = player;
  const isPresenting = !parameters.embed;
  const games = tool(["games"], "Games", () => openLobby(player));
  const showcase = tool(["star"], "Showcase", () => openShowcase(player));
  store.watch(({ game }) => {
    games.hidden = library.games.length < 2;
    showcase.hidden = game.view.scenarios.length === 0;
  });
  const picture = tool(["camera"], "Picture", () => savePicture(player).catch(report));
  picture.ariaLabel = "Save picture";
  return [
    h(
      "nav",
      { class: "tools first", "aria-label": "Demo" },
      isPresenting && tool(["menu"], "Menu", () => openMenu(player)),
      isPresenting && games,
      isPresenting && showcase,
      tool(["history"], "History", () => openHistory(player)),
    ),
    h(
      "div",
      { class: "tools second" },
      tool(["rules"], "Rules", () => openRules(player), "Rules and paytable"),
      muteTool(player),
      isPresenting && picture,
      document.fullscreenEnabled && fullScreenTool(player),
    ),
  ];
}

function muteTool({ store, cabinet }: Player): HTMLElement {
  const mute = tool(["sound", "muted"], "Mute", () => cabinet.setMuted(!store.state.muted));
  store.watch(({ muted }) => setAttribute(mute, "aria-pressed", muted));
  return mute;
}

function fullScreenTool({ report }: Player): HTMLElement {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const fullScreen = tool(["expand", "shrink"], "Full screen", () => toggle().catch(report));
  const show = () => setAttribute(fullScreen, "aria-pressed", document.fullscreenElement !== null);
  document.addEventListener("fullscreenchange", show);
  show();
  return fullScreen;
}

/** A toggle has a second icon, for when it is pressed. */
function tool(icons: IconName[], caption: string, onclick: () => unknown, label = caption): HTMLElement {
  const face = h("span", { class: "round" }, ...icons.map(icon));
  const made = button("tool", onclick, face, h("span", { class: "caption" }, caption));
  made.ariaLabel = made.title = label;
  return made;
}
