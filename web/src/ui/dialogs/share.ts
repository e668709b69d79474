/** Text to take elsewhere: a round's link, and the snippet for an iframe. */
import { embedSnippet } from "../../player/embed";
import { gameOf } from "../../player/navigation";
import type { Player } from "../../player/player";
import { localAddressWarning, roundLink } from "../../player/round-link";
import type { SavedRound } from "../../player/save";
import { h } from "../../shared/dom";
import { icon } from "../../shared/icons";
import { button, field } from "../widgets";
import { openDialog } from "./dialog";

export async function shareRound(player: Player, round: SavedRound): Promise<void> {
  try {
    const link = await roundLink(round, gameOf(player, round), player.library);
    await offer("Share this round", "Link", link, "The link replays the round exactly, and pays nothing.");
  } catch (error) {
    player.report(error);
  }
}

export async function shareEmbed(player: Player): Promise<void> {
  try {
    const about = "Paste this into any web page. The game reports each round to that page with postMessage.";
    await offer("Embed this game", "Snippet", await embedSnippet(player), about);
  } catch (error) {
    player.report(error);
  }
}

/** The text is on show as well, since a browser may refuse the clipboard. */
function offer(title: string, label: string, text: string, about: string): Promise<void> {
  const box: HTMLTextAreaElement = h(
    "textarea",
    { readonly: true, rows: 4, onfocus: () => box.select() },
    text,
  );
  const outcome = h("p", { class: "outcome", "aria-live": "polite" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied to the clipboard.";
    } catch {
      box.focus();
      outcome.textContent = "The browser keeps the clipboard closed. Copy the selected text.";
    }
  };
  const warning = localAddressWarning();
  const content = h(
    "div",
    { class: "stack" },
    h("p", { class: "lead" }, about),
    field(label, box),
    warning && h("p", { class: "caution" }, icon("warning"), warning),
    h("div", { class: "footer" }, outcome, button("pill primary", copy, "Copy")),
  );
  openDialog(title, "narrow", content);
  return copy();
}
