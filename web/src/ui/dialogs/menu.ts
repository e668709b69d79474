/** The preview kit: all that a presenter takes away from the page or sets up in it. */
import { saveClipOf } from "../../player/capture";
import { downloadDemo } from "../../player/downloads";
import { packFragment } from "../../player/fragment";
import type { Player } from "../../player/player";
import { h } from "../../shared/dom";
import { button, section, tile } from "../widgets";
import { closeDialog, onStage, openDialog } from "./dialog";
import { finishedRounds } from "./history";
import { openRebrand } from "./rebrand";
import { shareEmbed, shareRound } from "./share";

export function openMenu(player: Player): void {
  const rebrand = onStage(player, () => openRebrand(player));
  const download = () => downloadDemo(player);
  const embed = () => shareEmbed(player);
  const demo = [
    tile("brush", button("", rebrand, "Rebrand"), "Title, logo, colours and symbols"),
    tile("download", button("", download, "Download this demo"), "One HTML file that plays offline"),
    tile("code", button("", embed, "Embed"), "A snippet for your own site"),
    attractTile(player),
    player.catalogue.lab && labTile(player),
  ];
  openDialog(
    "Menu",
    "wide",
    section("This demo", h("div", { class: "tiles" }, ...demo)),
    section("The last round", h("div", { class: "tiles" }, ...lastRoundTiles(player))),
  );
}

function lastRoundTiles(player: Player): HTMLElement[] {
  const [round] = finishedRounds(player);
  const record = onStage(player, () => round && saveClipOf(player, round));
  const link = button("", () => round && shareRound(player, round), "Copy link");
  const clip = button("", record, "Save video clip");
  link.disabled = clip.disabled = !round;
  return [
    tile("link", link, "Replays the round anywhere"),
    tile("clip", clip, "Recorded as the round replays"),
  ];
}

function attractTile({ attract, tell }: Player): HTMLElement {
  const toggle = () => {
    closeDialog();
    if (!attract.isOn) return attract.turnOn();
    attract.turnOff();
    tell("The attract loop is off.");
  };
  const control = button("", toggle, "Attract loop");
  control.setAttribute("aria-pressed", String(attract.isOn));
  return tile("stand", control, attract.isOn ? "On: returns when left alone" : "Plays by itself on a stand");
}

function labTile({ store }: Player): HTMLElement {
  const link = h("a", { href: "lab/" }, "Maths lab");
  // The lab opens on this game if an address can carry it, and on its own first game if not.
  packFragment("game", store.state.game.text).then(
    (fragment) => link.setAttribute("href", `lab/${fragment}`),
    () => {},
  );
  return tile("flask", link, "Change the game, see its price");
}
