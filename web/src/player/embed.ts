/** The game in another site's iframe: the snippet, and the events posted to that site. */

import { h } from "../shared/dom";
import { titleOf } from "../skins";
import { gameFragment } from "./navigation";
import type { Player } from "./player";
import { sharedAddress } from "./round-link";
import type { State } from "./state";

export async function embedSnippet(player: Player): Promise<string> {
  const { game } = player.store.state;
  const original = player.library.original(game);
  const fragment = await gameFragment(player, game);
  const frame = h("iframe", {
    src: sharedAddress({ ...(original && { game: original.id }), embed: "1" }) + fragment,
    title: titleOf(game.view),
    allow: "fullscreen; autoplay",
    style: "width: 100%; aspect-ratio: 16 / 9; min-height: 320px; border: 0",
  });
  return frame.outerHTML;
}

export function postEventsToParent({ store, rounds }: Player): void {
  // Any site may embed the game, and the events hold nothing but play money.
  const post = (type: string, details: object = {}) => {
    const { game, balance, bet } = store.state;
    parent.postMessage(
      { source: "py-maths", version: 1, type, game: game.id, balance, bet, ...details },
      "*",
    );
  };

  let before: State = store.state;
  store.changed.listen((state) => {
    if (state.loaded && !before.loaded) post("ready");
    if (state.fault !== null && before.fault === null) post("error", { message: state.fault });
    before = state;
  });
  rounds.started.listen((kind) => post("round_start", { kind }));
  rounds.shown.listen((event) => {
    if (event.type === "trigger") post("bonus", { bonus: event.bonus });
    if (event.type === "round_end") post("round_end", { kind: store.state.kind, win: event.win });
  });
}
