import type { Player } from "../../player/player";
import { h } from "../dom";
import type { IconName } from "../icons";
import { button, tile } from "../widgets";
import { onStage, openDialog } from "./dialog";

/** By the part of a scenario's name before any colon. */
const LOOKS: Record<string, [picture: IconName, hint: string]> = {
  bonus: ["star", "From trigger to payout"],
  "full-grid": ["grid", "A coin in every cell"],
  "no-new-coins": ["hourglass", "The respins run out at once"],
  "last-respin-save": ["heart", "A coin at the last chance"],
  jackpot: ["crown", "Won and collected"],
  retrigger: ["spin", "The bonus grows longer"],
  "big-win": ["trophy", "Count-up and celebration"],
};

export function openShowcase(player: Player): void {
  const tiles = player.store.state.game.view.scenarios.map(({ name, label }) => {
    const [family = name] = name.split(":");
    const [picture, hint] = LOOKS[family] ?? ["star", ""];
    const play = onStage(player, () => player.rounds.play({ scenario: name }));
    return tile(picture, button("", play, label), hint);
  });
  const about = "Each is a legal round of the real maths, marked “Showcase” and left out of the statistics.";
  openDialog("Showcase", "wide", h("p", { class: "lead" }, about), h("div", { class: "tiles" }, ...tiles));
}
