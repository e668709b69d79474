import { saveClipOf, savePictureOf } from "../../player/capture";
import { replay } from "../../player/navigation";
import type { Player } from "../../player/player";
import { HISTORY_LENGTH, netPosition, type SavedRound } from "../../player/save";
import { h } from "../../shared/dom";
import { figures, iconButton } from "../widgets";
import { onStage, openDialog } from "./dialog";
import { shareRound } from "./share";

/** A round still in play is left out, since its row would give its win away. */
export function finishedRounds({ account }: Player): SavedRound[] {
  return account.save.history.filter((round) => round.shown === null);
}

export function openHistory(player: Player): void {
  const { formats, account } = player;
  const { totals } = account.save;
  const rows = finishedRounds(player).map((round) => row(player, round));
  const about = `The last ${HISTORY_LENGTH} rounds. A replay pays nothing, and the figures leave out showcase rounds.`;
  openDialog(
    "History",
    "wide",
    figures([
      ["Rounds", String(totals.rounds)],
      ["Staked", formats.money(totals.staked)],
      ["Won", formats.money(totals.won)],
      ["Net position", formats.gainOrLoss(netPosition(account.save))],
    ]),
    h("p", { class: "lead" }, rows.length > 0 ? about : "No rounds yet. Those that you play appear here."),
    h("ol", { class: "history" }, ...rows),
  );
}

function row(player: Player, round: SavedRound): HTMLElement {
  const { formats } = player;
  const amount = (label: string, minorUnits: number, look: string) =>
    h("div", { class: `amount ${look}` }, h("small", {}, label), h("strong", {}, formats.money(minorUnits)));
  return h(
    "li",
    {},
    h(
      "div",
      { class: "about" },
      h("strong", {}, round.title),
      h(
        "small",
        {},
        formats.time(round.time),
        round.scenario !== null && h("span", { class: "badge" }, "Showcase"),
      ),
    ),
    amount("Bet", round.bet, ""),
    amount("Win", round.win, round.win > round.bet ? "lit" : ""),
    h(
      "div",
      { class: "row-actions" },
      iconButton(
        "round",
        "play",
        "Replay",
        onStage(player, () => replay(player, round)),
      ),
      iconButton("round", "link", "Copy link", () => shareRound(player, round)),
      iconButton(
        "round",
        "camera",
        "Save PNG",
        onStage(player, () => savePictureOf(player, round)),
      ),
      iconButton(
        "round",
        "clip",
        "Save video clip",
        onStage(player, () => saveClipOf(player, round)),
      ),
    ),
  );
}
